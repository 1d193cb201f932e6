"""Pieces on a board, and the commands that act on one.

`tapping` and `moving` decide what a tap or a drop means, and hand it on: to `merging`, `tools`,
`collecting`, or the packages `production` and `chests`.
"""
