"""Maren as a paper doll, and what her outfit adds up to."""

from collections import Counter

from pygame import FRect

from game.content.meta.perks import Perk
from game.content.player import GARMENTS
from game.meta.perks import outfit_gains
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import centred, inset, split, stack
from game.ui.kit.widgets import Icon, header, label_row
from game.ui.meta.parts import percentage, perk_in_words
from game.ui.meta.screens.wardrobe.fitting import Fitting
from game.ui.pictures import garment_picture, perk_picture

_ALCOVE = "meta/wardrobe/alcove"
_DOLL = garment_picture("doll")
_DOLL_SIZE = (240, 384)
_GLINTS = ((-84, -120), (88, -60), (-88, 70), (84, 120))
_DROP = 22
_COLUMNS = 2


def draw_doll(fitting: Fitting, alcove: FRect) -> None:
    canvas = fitting.stage.kit.canvas
    canvas.picture(_ALCOVE, alcove)
    box = centred(alcove.center, *_DOLL_SIZE).move(0, -2)
    canvas.picture(_DOLL, box)
    for kind in GARMENTS:
        lift = _DROP * (1 - fitting.settled(kind))
        canvas.picture(garment_picture(fitting.shown(kind).id), box.move(0, -lift))
    for index, offset in enumerate(_GLINTS):
        twinkle = fitting.stage.kit.motion.wave(2.8, index / len(_GLINTS))
        canvas.icon("icons/sparkle", alcove.move(offset).center, 26, twinkle)


def draw_total(fitting: Fitting, rect: FRect) -> None:
    """Of the outfit on the doll, so that trying one on shows what it would give."""
    stage, kit, totals = fitting.stage, fitting.stage.kit, Counter[Perk]()
    for gain in outfit_gains(stage.game.content, (fitting.shown(kind).id for kind in GARMENTS)):
        totals[gain.perk] += gain.per_mille
    trying, perks = fitting.is_trying(GARMENTS), (+totals).most_common()
    kit.canvas.plate(rect, theme.OWN_CARD if trying else theme.CARD)
    header(kit, rect, kit.say("wardrobe.total.tried" if trying else "wardrobe.total"))
    inside = inset(rect, 8, 14).move(0, 6)
    if not perks:
        kit.canvas.paragraph(kit.say("wardrobe.total.none"), theme.NOTE, inside)
    lines = stack(inside, (len(perks) + 1) // _COLUMNS, 3, 36)
    places = (place for line in lines for place in split(line, min(len(perks), _COLUMNS), 4))
    for place, (perk, size) in zip(places, perks, strict=False):
        kit.controls.add(Control(f"total.{perk}", place, tooltip=perk_in_words(stage, perk, size)))
        kit.canvas.plate(place, theme.WELL)
        words = f"{kit.say(f'perk.{perk}')} +{percentage(size)}"
        label = Icon(perk_picture(perk)), words
        label_row(kit, label, theme.CAPTION, inset(place, 6, 0), min(24, place.height))
