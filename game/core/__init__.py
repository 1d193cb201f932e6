"""The rules of the game, by domain. They know no window, no file and no wall clock.

Start with `command`, `world` and `state`. A command (a verb, such as `Sell`) checks itself and
gives a plan (`Selling`), which changes the state and emits events (`Sold`).

A domain's package keeps what it saves in `state`, and what it reports in `events`. Of `activities`
and `meta`, only the part that the core needs is here; their rules are `game.liveops` and
`game.meta`. `unlocks` says which features are open, and `popups` which popups are due.
"""
