"""The open book: tabs and shelves on the left page, the chosen piece on the right."""

from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event as InputEvent

from game.base.units import ceil_div
from game.core.board.state import Charge
from game.core.orders.demand import wanted
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred_row, grid, inset
from game.ui.kit.ornaments import picture_or_silhouette
from game.ui.kit.widgets import Icon, Scroller, bar, button
from game.ui.pictures import BOOK, piece_picture
from game.ui.popups.book.entry import Entry
from game.ui.popups.book.sections import Section, Shelf, found_pieces, sections_of
from game.ui.popups.open_book import OpenBook
from game.ui.stage import Stage

_COLUMNS = 7
_GAP = 5
_HEADING = 26
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_SECTION_STEPS = {pygame.K_UP: -1, pygame.K_DOWN: 1}


class BookPopup(OpenBook):
    binding = BOOK

    def __init__(
        self, stage: Stage, piece: str | None = None, charge: Charge | None = None
    ) -> None:
        """`charge` is that of the generator on the board that the book was opened for."""
        super().__init__(stage)
        self._sections = sections_of(self.game.content)
        self.piece = piece or self._first_of(self._sections[0])
        self._opened_for = piece, charge
        self._scroller = Scroller(self.kit, "shelves")
        self._revealed: str | None = None

    @property
    def section(self) -> Section:
        return next(section for section in self._sections if self.piece in section.pieces)

    def key_down(self, key: InputEvent) -> None:
        if step := _STEPS.get(key.key):
            pieces = self.section.pieces
            self._choose(pieces[(pieces.index(self.piece) + step) % len(pieces)])
        elif step := _SECTION_STEPS.get(key.key):
            index = self._sections.index(self.section) + step
            self._turn_to(self._sections[index % len(self._sections)])
        else:
            super().key_down(key)

    def draw_body(self, body: FRect) -> None:
        left, right = self.pages
        section, page = self.section, Cutter(left)
        tabs = centred_row(page.top(54, 6), len(self._sections), 58, _GAP)
        for place, other in zip(tabs, self._sections, strict=True):
            self._draw_tab(place, other, other is section)
        self._draw_title(Cutter(page.top(38)), section)
        self._draw_shelves(page.rest, section.shelves)
        charge = self._opened_for[1] if self.piece == self._opened_for[0] else None
        Entry(self.stage, self.piece, charge, self._is_known, self._choose).draw(right)

    def _is_known(self, piece: str) -> bool:
        """What is on an order card, or was clicked to get here, is no secret."""
        shown = piece == self._opened_for[0] or piece in self.stage.ask(wanted)
        return shown or piece in self.stage.ask(found_pieces)

    def _first_of(self, section: Section) -> str:
        found = [piece for piece in section.pieces if piece in self.stage.ask(found_pieces)]
        working = [piece for piece in found if piece in self.game.content.makes]
        return working[-1] if working else (found or section.pieces)[0]

    def _choose(self, piece: str) -> None:
        self.piece = piece

    def _turn_to(self, section: Section) -> None:
        self.kit.sound.play("page")
        self.piece = self._first_of(section)

    def _draw_tab(self, place: FRect, section: Section, is_open: bool) -> None:
        button(
            self.kit,
            f"tab.{section.name}",
            place,
            [Icon(piece_picture(section.emblem))],
            partial(self._turn_to, section),
            theme.BLUE if is_open else theme.CREAM,
            tooltip=self.kit.say(section.title),
            icon_size=46,
        )

    def _draw_title(self, strip: Cutter, section: Section) -> None:
        found = sum(piece in self.stage.ask(found_pieces) for piece in section.pieces)
        total = len(section.pieces)
        text = self.kit.say("book.found", count=found, total=total)
        bar(self.kit, inset(strip.right(190, 12), 0, 7), found / total, text, theme.GOLD_FILL)
        self.kit.canvas.text(self.kit.say(section.title), theme.PAGE_TITLE, strip.rest, "left")

    def _draw_shelves(self, area: FRect, shelves: list[Shelf]) -> None:
        pitch = (area.width + _GAP) / _COLUMNS
        heights = [ceil_div(len(shelf.pieces), _COLUMNS) * pitch for shelf in shelves]
        with self._scroller.view(area, sum(heights) + _HEADING * len(shelves) - _GAP) as top:
            page = Cutter(FRect(area.x, top, area.width, area.height))
            for shelf, height in zip(shelves, heights, strict=True):
                heading = self.kit.say(shelf.heading)
                self.kit.canvas.text(heading, theme.SMALL_LABEL, page.top(_HEADING), "left")
                places = grid(page.top(height), _COLUMNS, len(shelf.pieces), _GAP)
                for place, row in zip(places, shelf.pieces, strict=True):
                    if row.id == self.piece != self._revealed:
                        self._reveal(place.move(0, -top), area.height)
                    if place.colliderect(area):
                        self._draw_place(place, row.id)

    def _reveal(self, place: FRect, height: float) -> None:
        """Once for each choice, so that the wheel can leave it behind."""
        self._revealed = self.piece
        self._scroller.reveal(place.top - _HEADING, place.bottom, height)

    def _draw_place(self, place: FRect, piece: str) -> None:
        kit, known = self.kit, self._is_known(piece)
        name = self.stage.name_of(piece) if known else kit.say("chain.unknown")
        kit.controls.add(Control(f"entry.{piece}", place, partial(self._choose, piece), name))
        kit.canvas.plate(place, theme.MARKED_WELL if piece == self.piece else theme.WELL)
        picture_or_silhouette(kit, piece_picture(piece), place.center, place.width * 0.92, known)
