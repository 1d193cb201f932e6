"""Bots that play for days, as personas, and what they write down.

`runner` shares `batches` of jobs out to `processes` or a `cluster`. Each job is one `player`, whose
`recorder` writes a `diary`.
"""
