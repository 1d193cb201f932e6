"""Puts the rules together into one Game that takes commands and gives events.

`reactions` lists what follows each event, and `timers` what waits for the clock. `reconcile` fits a
loaded state to changed tables, with the `refit` modules for what has been retuned. `buying` is here
because it asks both the activities and the market what is on sale.
"""
