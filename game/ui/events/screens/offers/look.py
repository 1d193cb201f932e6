"""Plates and type that only the offers use."""

from dataclasses import replace

from game.ui.kit import theme

PAID_CARD = replace(theme.OWN_CARD, edge_width=3)
GLOW = theme.Plate("#fff8c0b0", "#ffd84ab0", 22, theme.WHITE, 3)
PRICE = replace(theme.GREEN, label=replace(theme.GREEN.label, size=30))
