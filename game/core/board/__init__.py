"""Pieces on a board: merging, producing, collecting and selling."""
