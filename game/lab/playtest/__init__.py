"""The report of a playtest, from the logs that its testers send in.

`gathering` finds the logs, and `following` sums each up as a `tester`. A `trial` is all of them,
beside the bots of `pacing`. `page` lays out its `findings`, `charts` and `tables`.
"""
