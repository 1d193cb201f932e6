"""The warehouse: its slots, and the generator space if that is switched on."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.event import Event
from game.core.orders.demand import wanted
from game.core.warehouse.events import Fetched, WarehouseExpanded, WarehouseSorted
from game.core.warehouse.expanding import Expand, next_slot_price
from game.core.warehouse.generator_space import first_generator, has_generator_space
from game.core.warehouse.storing import Fetch, SortWarehouse
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.effects import SPARKLES
from game.ui.kit.layout import Cutter, centred, grid, inset, split
from game.ui.kit.motion import overshoot
from game.ui.kit.ornaments import banner, tag
from game.ui.kit.widgets import Icon, Scroller, bar, button, slot, tabs
from game.ui.pictures import WAREHOUSE_BANNER, piece_picture
from game.ui.popups.paying import ask_to_pay, draw_purse
from game.ui.popups.popup import Popup
from game.ui.scenes.board.marks import draw_marks
from game.ui.stage import Stage

_COLUMNS = 8
_GAP = 8
_SHELVES = replace(theme.BOARD_BED, top="#c4844a", bottom="#a86432")
_CUBBYHOLE = theme.Plate("#4a2410", "#74421e", 10, "#4d220e", 1.5)
_GLOOM = "#b8a49c"


class WarehousePopup(Popup):
    size = (860, 712)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._tab = "slots"
        self._scroller = Scroller(self.kit, "slots")
        self._places: list[FRect] = []
        self._shuffle = self.kit.motion.tween(0)

    @property
    def title(self) -> str:
        return self.kit.say("feature.warehouse")

    def show(self, event: Event) -> None:
        kit = self.kit
        match event:
            case Fetched():
                start = self._places[event.slot - 1].center
                kit.effects.fly(
                    piece_picture(event.piece), start, self.rect.midbottom, 80, seconds=0.4
                )
                kit.sound.play("lift")
            case WarehouseExpanded():
                kit.effects.spray(SPARKLES, self._places[event.slots - 1].center, 1.4)
                kit.sound.play("unlock")
            case WarehouseSorted():
                self._shuffle = kit.motion.tween(0.35, overshoot)
                kit.sound.play("shuffle")

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        picture = inside.top(150, 10).move(0, -4)
        banner(kit, picture, WAREHOUSE_BANNER)
        draw_purse(self.stage, FRect(picture.right - 150, picture.top + 12, 136, 40))
        if has_generator_space(self.game.world):
            labels = {
                "slots": kit.say("warehouse.slots"),
                "parts": kit.say("feature.generator_space"),
            }
            place = FRect(picture.x + 10, picture.bottom - 52, 400, 44)
            tabs(kit, place, labels, self._tab, partial(setattr, self, "_tab"))
        footer = Cutter(inside.bottom(50, 8))
        if self._tab == "slots":
            kit.canvas.plate(inside.rest.inflate(6, 0), _SHELVES)
            self._draw_slots(inset(inside.rest, 8, 10))
            self._draw_footer(footer)
        else:
            self._draw_generator_space(inside.rest)
            kit.canvas.paragraph(kit.say("warehouse.parts"), theme.BODY, footer.rest)

    def _draw_footer(self, footer: Cutter) -> None:
        kit, warehouse = self.kit, self.game.state.warehouse
        label = Icon("icons/sort"), kit.say("warehouse.sort")
        sort = partial(self.stage.attempt, SortWarehouse())
        button(kit, "sort", footer.right(150, 14), label, sort, theme.BLUE)
        used = f"{len(warehouse.pieces)} / {warehouse.slots}"
        share = len(warehouse.pieces) / max(1, warehouse.slots)
        bar(kit, inset(footer.left(140, 14), 0, 11), share, used, theme.GOLD_FILL)
        hint = "warehouse.take" if warehouse.pieces else "warehouse.empty"
        kit.canvas.paragraph(kit.say(hint), theme.NOTE, footer.rest, "left")

    def _draw_slots(self, area: FRect) -> None:
        warehouse, price = self.game.state.warehouse, next_slot_price(self.game.world)
        count = max(len(self.game.content.slot_prices), warehouse.slots, len(warehouse.pieces))
        places = grid(area, _COLUMNS, count, _GAP)
        with self._scroller.view(area, places[-1].bottom - area.top) as top:
            self._places = [place.move(0, top - area.top) for place in places]
            for number, place in enumerate(self._places, 1):
                if number <= len(warehouse.pieces):
                    self._draw_stored(place, number)
                elif number <= warehouse.slots:
                    self.kit.canvas.plate(place, theme.EMPTY_WELL)
                elif number == warehouse.slots + 1 and price is not None:
                    self._draw_for_sale(place, price)
                else:
                    self.kit.canvas.plate(place, _CUBBYHOLE)
                    self.kit.canvas.icon("icons/boarded", place.center, place.width, tint=_GLOOM)

    def _draw_stored(self, place: FRect, number: int) -> None:
        kit, stage, name = self.kit, self.stage, f"slot.{number}"
        piece = self.game.state.warehouse.pieces[number - 1]
        is_wanted = piece.id in stage.ask(wanted)
        kit.controls.add(
            Control(name, place, partial(stage.attempt, Fetch(number)), stage.name_of(piece.id))
        )
        kit.canvas.plate(place, theme.WANTED_TILE if is_wanted else theme.KEYCAP)
        zoom = (1.1 if kit.controls.is_hovered(name) else 1) * self._shuffle.value
        kit.canvas.icon(piece_picture(piece.id), place.center, place.width * 0.88, zoom)
        draw_marks(stage, piece, inset(place, 3), is_wanted)

    def _draw_for_sale(self, place: FRect, gems: int) -> None:
        kit = self.kit
        buy = partial(ask_to_pay, self.stage, Expand(), gems, "icons/warehouse", "warehouse.expand")
        kit.controls.add(Control("expand", place, buy, kit.say("warehouse.expand.title")))
        kit.canvas.plate(place, theme.GEM_WELL)
        zoom = 1.12 if kit.controls.is_hovered("expand") else 1
        kit.canvas.icon("icons/plus", (place.centerx, place.centery - 12), 44, zoom)
        tag(
            kit, (place.centerx, place.bottom - 18), [Icon("icons/gem"), str(gems)], theme.PRICE_TAG
        )

    def _draw_generator_space(self, area: FRect) -> None:
        kit, content, rows = self.kit, self.game.content, Cutter(area)
        families = [chain for chain in content.chains if chain in content.families]
        height = (area.height + _GAP) / -(-len(families) // 2) - _GAP
        cards = [card for _ in families[::2] for card in split(rows.top(height, _GAP), 2, _GAP)]
        for card, family in zip(cards, families, strict=False):
            goal = first_generator(content, family).id
            have, need = self.game.state.warehouse.parts.get(family, 0), content.units_of(goal)
            kit.canvas.plate(card, theme.PANEL)
            inside = Cutter(inset(card, 12).move(0, -2))
            slot(kit, inside.left(inside.rest.height, 14), piece_picture(goal))
            kit.canvas.text(self.stage.name_of(goal), theme.HEADING, inside.top(44), "left")
            track = centred(inside.rest.center, inside.rest.width - 16, 26).move(8, 0)
            bar(kit, track, have / need, f"{have} / {need}")
            kit.canvas.icon(piece_picture(content.chains[family][0].id), track.midleft, 40)
