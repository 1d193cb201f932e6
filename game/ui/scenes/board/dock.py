"""The row of buttons under the selected piece: warehouse, shop, book and boost."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.base.refusal import Refusal
from game.content.features import Feature
from game.core.board.state import Board
from game.core.production.boost import SetBoost, usable_boosts
from game.core.shop.stocking import all_offers
from game.core.unlocks import lock_on
from game.meta.market.gifts import gifts_waiting
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset, split
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import badge
from game.ui.popups.book import BookPopup
from game.ui.popups.shop import ShopPopup
from game.ui.popups.warehouse import WarehousePopup
from game.ui.scenes.board.hand import Hand
from game.ui.stage import Stage

_BUTTONS = ("warehouse", "shop", "book", "boost")


def dock_places(rect: FRect) -> dict[str, FRect]:
    return dict(zip(_BUTTONS, split(rect, len(_BUTTONS), 8), strict=True))


class Dock:
    def __init__(self, stage: Stage, board: Board, hand: Hand) -> None:
        self._stage, self._kit, self._world = stage, stage.kit, stage.game.world
        self._board, self._hand = board, hand

    def open_warehouse(self) -> None:
        if self._admits(Feature.WAREHOUSE):
            self._stage.scenes.push(WarehousePopup(self._stage))

    def open_shop(self) -> None:
        if self._admits(Feature.SHOP):
            self._stage.scenes.push(ShopPopup(self._stage))

    def open_book(self) -> None:
        """At the selected piece."""
        piece = self._board.pieces.get(self._hand.selected or "")
        about = (piece.id, piece.charge) if piece and not piece.is_hidden else (None, None)
        self._stage.scenes.push(BookPopup(self._stage, *about))

    def next_boost(self) -> None:
        """Round to the plain tap again. With no other to be had, it says what the first needs."""
        usable, boost = usable_boosts(self._world), self._world.state.fortune.boost
        choices = usable if len(usable) > 1 else sorted(self._world.content.boosts)
        self._stage.attempt(SetBoost(next((one for one in choices if one > boost), 1)))

    def draw(self, rect: FRect) -> None:
        kit, world, places = self._kit, self._world, dock_places(rect)
        warehouse, boost = world.state.warehouse, world.state.fortune.boost
        draw = partial(self._draw_button, places)
        if draw("warehouse", self.open_warehouse, lock_on(world, Feature.WAREHOUSE)):
            corner = places["warehouse"].right - 18, rect.top + 4
            plate = theme.BADGE if len(warehouse.pieces) >= warehouse.slots else theme.LEVEL_TAG
            tag(kit, corner, f"{len(warehouse.pieces)}/{warehouse.slots}", plate)
        draw("shop", self.open_shop, lock_on(world, Feature.SHOP))
        offers, gifts = self._stage.ask(all_offers), self._stage.ask(gifts_waiting)
        if gifts or any(offer.stock and not offer.gems for offer in offers):
            badge(kit, (places["shop"].right - 8, rect.top + 4), "!")
        draw("book", self.open_book, None)
        if boosts := world.content.tables.boosts:
            lock = lock_on(world, min(boosts, key=lambda row: row.multiplier).unlock)
            if draw("boost", self.next_boost, lock, self._boost_tip()):
                plate = theme.BOOST_TAG if boost > 1 else theme.LEVEL_TAG
                tag(kit, (places["boost"].right - 14, rect.top + 4), f"×{boost}", plate)

    def _admits(self, feature: Feature) -> bool:
        if lock := lock_on(self._world, feature):
            self._stage.explain(lock)
        return lock is None

    def _boost_tip(self) -> str:
        say, levels = self._kit.say, self._world.content.unlocks
        ladder = (
            say(
                "boost.needs",
                boost=row.multiplier,
                level=levels[row.unlock],
                count=row.least_energy,
            )
            for row in self._world.content.tables.boosts
        )
        return "\n".join((say("dock.boost.tip"), *ladder))

    def _draw_button(
        self,
        places: dict[str, FRect],
        name: str,
        on_click: Callable[[], None],
        lock: Refusal | None,
        tooltip: str = "",
    ) -> bool:
        """True if it is unlocked."""
        kit, rect = self._kit, places[name]
        tooltip = self._stage.reason(lock) if lock else tooltip or kit.say(f"dock.{name}.tip")
        kit.controls.add(Control(name, rect, on_click, tooltip))
        inviting = name == "warehouse" and not lock and self._hand.lifted is not None
        lit = inviting or (name == "boost" and self._world.state.fortune.boost > 1)
        look, zoom = theme.GREY if lock else theme.BLUE if lit else theme.CREAM, 1.0
        if inviting:
            zoom = 1.4 if rect.collidepoint(self._hand.at) else 1.1 + 0.06 * kit.motion.wave(0.7)
        rect = rect.move(0, 2 if kit.controls.is_held(name) else 0)
        kit.canvas.plate(rect, look.hovered if kit.controls.is_hovered(name) else look.plate)
        inside = Cutter(inset(rect, 2, 4).move(0, -3))
        caption = kit.say("dock.level", level=lock.lacking) if lock else kit.say(f"dock.{name}")
        kit.canvas.text(caption, theme.SMALL_CAPTION, inside.bottom(18))
        kit.canvas.icon(
            f"icons/{name}", inside.rest.center, 48, zoom, tint=theme.LOCKED if lock else None
        )
        if lock:
            kit.canvas.icon("icons/lock", (rect.right - 16, rect.top + 36), 24)
        return lock is None
