"""A card for each pet."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.base.refusal import Refusal
from game.content.meta.companions import CompanionRow
from game.meta.companions import Adopt, Train, level_of, next_price
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, in_rows, inset, split
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Scroller, badge
from game.ui.meta.rooms import Room
from game.ui.meta.screens.shard_bar import draw_shard_bar
from game.ui.pictures import pet_picture, reward_picture
from game.ui.stage import Stage

_COLUMNS = 2
_GAP = 7
_PITCH = 109
_CHOSEN = replace(theme.SPOTLIGHT, radius=18, edge="#e8580c")


def next_step(stage: Stage, pet: str) -> Adopt | Train:
    return Train(pet) if level_of(stage.game.world, pet) else Adopt(pet)


def can_grow(stage: Stage, pet: str) -> bool:
    return not isinstance(stage.preview(next_step(stage, pet)), Refusal)


def draw_shards(stage: Stage, rect: FRect, pet: CompanionRow, icon_size: float) -> None:
    """Those in the pouch, against the price of the next step."""
    kit, world = stage.kit, stage.game.world
    price, track = next_price(world, pet), Cutter(rect)
    track.left(icon_size * 0.6)
    draw_shard_bar(stage, track.rest, pet.id)
    picture = reward_picture(world.content, pet.shard) if price else "icons/crown"
    kit.canvas.icon(picture, (rect.x + icon_size * 0.4, rect.centery - 1), icon_size)


class Roster:
    def __init__(self, stage: Stage, on_choose: Callable[[str], None]) -> None:
        self._stage, self._kit, self._on_choose = stage, stage.kit, on_choose
        self._scroller = Scroller(stage.kit, "pets")
        self._revealed = ""

    def draw(self, rect: FRect, chosen: CompanionRow) -> None:
        pets = list(self._stage.game.content.meta.companions.values())
        if self._revealed != chosen.id:
            self._revealed, y = chosen.id, pets.index(chosen) // _COLUMNS * _PITCH
            self._scroller.reveal(y, y + _PITCH - _GAP, rect.height)
        with self._scroller.rows(rect, in_rows(pets, _COLUMNS), _PITCH, _GAP) as lines:
            for line, some in lines:
                for place, pet in zip(split(line, _COLUMNS, _GAP), some, strict=False):
                    self._draw_card(place, pet, is_chosen=pet is chosen)

    def _draw_card(self, rect: FRect, pet: CompanionRow, *, is_chosen: bool) -> None:
        stage, kit, name = self._stage, self._kit, f"pet.{pet.id}"
        level, is_ready = level_of(stage.game.world, pet.id), can_grow(stage, pet.id)
        kit.controls.add(Control(name, rect, partial(self._on_choose, pet.id), kit.say(name)))
        plate = theme.READY_CARD if is_ready else theme.CARD if level else theme.SPENT_CARD
        kit.canvas.plate(rect, plate)
        if is_chosen:
            kit.canvas.plate(rect.inflate(4, 4), _CHOSEN)
        zoom = 1.08 if kit.controls.is_hovered(name) else 1
        tint = None if level or is_ready else theme.RESTING
        kit.canvas.icon(pet_picture(pet.id), (rect.centerx + 3, rect.y + 38), 76, zoom, tint=tint)
        draw_shards(stage, inset(Cutter(rect).bottom(36), 8, 8), pet, 27)
        if level:
            tag(kit, (rect.x + 19, rect.y + 18), str(level))
        elif not is_ready:
            kit.canvas.icon("icons/lock", (rect.x + 19, rect.y + 19), 24)
        if stage.game.state.meta.pets.chosen == pet.id:
            kit.canvas.icon(Room.COMPANIONS.picture("paw"), (rect.x + 18, rect.y + 45), 24)
        if is_ready and level:
            corner = rect.right - 17, rect.y + 18 + 2 * kit.motion.wave(0.9)
            kit.canvas.icon(Room.COMPANIONS.picture("up"), corner, 30)
        elif is_ready:
            badge(kit, (rect.right - 17, rect.y + 17), "!")
