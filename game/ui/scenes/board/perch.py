"""The pet's place beside the board."""

from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from game.base.units import SECOND
from game.content.features import Feature
from game.core.unlocks import bar_on, is_open
from game.core.world import World
from game.meta.companions import Train, active_companion, level_of
from game.meta.tricks import Skill, charge_of, skills_in_play
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.widgets import bar
from game.ui.meta.pets import Figure, body_of, draw_cushion, trick_picture
from game.ui.meta.rooms import Room, open_room
from game.ui.stage import Stage

_DOZES_AFTER = 20 * SECOND
_SIZE = 84
_GAUGE_HEIGHT = 22
_PLINTH = replace(theme.KNOB, lip=None)
_NOOK = replace(theme.MEDALLION, edge_width=2.5, shadow=4)


def has_perch(world: World) -> bool:
    return is_open(world, Feature.COMPANIONS) and bool(world.content.meta.companions)


def _seat(rect: FRect) -> Vector2:
    return Vector2(rect.centerx, rect.bottom - 28)


def pet_spot(rect: FRect) -> Vector2:
    """Where its tricks start from."""
    return Vector2(body_of(_seat(rect), _SIZE).center)


class Perch:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._kit = stage, stage.kit
        self.figure = Figure(stage.kit)

    @property
    def is_dozing(self) -> bool:
        idle = self._stage.game.state.now - self._stage.acted_at
        return idle >= _DOZES_AFTER and not self._kit.controls.is_hovered("pet")

    def open_room(self) -> None:
        if barred := bar_on(self._stage.game.world, Feature.COMPANIONS):
            self._stage.explain(barred)
        else:
            open_room(self._stage, Room.COMPANIONS)

    def draw(self, rect: FRect) -> None:
        stage, seat = self._stage, _seat(rect)
        self._kit.canvas.plate(centred(pet_spot(rect), _SIZE).move(0, 6), _NOOK)
        draw_cushion(self._kit, seat, rect.width + 6)
        if pet := stage.ask(active_companion):
            self.figure.draw(pet.id, seat, _SIZE, asleep=self.is_dozing)
            stage.draw_still("perch", rect, partial(self._draw_gauges, rect, pet.id))
        else:
            self._draw_invitation(rect, seat)

    def _draw_invitation(self, rect: FRect, seat: Vector2) -> None:
        kit = self._kit
        kit.controls.add(Control("pet", rect, self.open_room, kit.say("pet.invite.tip")))
        above = seat.x, seat.y - 36 - 3 * kit.motion.wave(1.4)
        zoom = 1.1 if kit.controls.is_hovered("pet") else 1
        kit.canvas.icon(Room.COMPANIONS.picture("paw"), above, 62, zoom)
        sign = centred(Cutter(rect).bottom(_GAUGE_HEIGHT).center, rect.width - 16, 26)
        kit.canvas.plate(sign, theme.GREEN.plate)
        kit.canvas.text(kit.say("pet.adopt"), theme.ON_BADGE, sign.move(0, -2))

    def _draw_gauges(self, rect: FRect, pet: str) -> None:
        kit, world = self._kit, self._stage.game.world
        skills, strip = skills_in_play(world), Cutter(rect).bottom(_GAUGE_HEIGHT)
        name = kit.say("pet.at_level", name=self._stage.name_of(pet), level=level_of(world, pet))
        tooltip = "\n".join([name, *map(self._progress_in_words, skills), kit.say("pet.charging")])
        kit.controls.add(Control("pet", rect, self.open_room, tooltip))
        if self._stage.game.allows(Train(pet)):
            kit.canvas.icon(Room.COMPANIONS.picture("up"), (rect.right - 12, rect.top + 20), 28)
        kit.canvas.plate(strip.inflate(0, 2), _PLINTH)
        places = centred_row(inset(strip, 2, 0).move(-2, 0), len(skills), strip.width, 1)
        for place, skill in zip(places, skills, strict=True):
            share = charge_of(world, skill) / skill.every
            track = FRect(place.x + 16, place.centery - 7, max(14, place.width - 16), 14)
            bar(kit, track, share, fill=theme.GOLD_FILL if share == 1 else theme.GREEN_FILL)
            kit.canvas.icon(trick_picture(skill.row.trick), (place.x + 10, place.centery), 26)

    def _progress_in_words(self, skill: Skill) -> str:
        say, charge = self._kit.say, charge_of(self._stage.game.world, skill)
        return say(
            "pet.charge.full" if charge == skill.every else "pet.charge",
            trick=say(f"pet.trick.{skill.row.trick}"),
            charge=charge,
            every=skill.every,
        )
