"""The loft where pets are adopted and trained, and one is chosen for the board."""

from functools import partial

from pygame import FRect

from game.base.refusal import Reason, Refusal
from game.content.economy import Currency
from game.content.meta.companions import CompanionRow
from game.core.event import Event
from game.core.meta.events import CompanionJoined
from game.meta.companions import Adopt, TakeAlong, level_of, next_price
from game.meta.events import CompanionChosen, CompanionTrained
from game.ui.events.style import Livery
from game.ui.kit import theme
from game.ui.kit.controls import ClickGuard
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Icon, Scroller, button, label_row
from game.ui.meta.parts import draw_balance, draw_how
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen
from game.ui.meta.screens.companions.roster import Roster, can_grow, draw_shards, next_step
from game.ui.meta.screens.companions.skills import SKILL_HEIGHT, draw_figure, draw_skill
from game.ui.meta.screens.companions.sources import draw_sources
from game.ui.meta.screens.companions.spotlight import Spotlight
from game.ui.popups.paying import price_label
from game.ui.popups.shortfall import turn_away
from game.ui.stage import Stage

_GAP = 8
_NUDGE_SECONDS = 2.7


class CompanionsScreen(RoomScreen):
    room, livery = Room.COMPANIONS, Livery("#d08a30")
    ways_on = ("adopt", "close")

    def __init__(self, stage: Stage, subject: str = "") -> None:
        super().__init__(stage, subject)
        self._roster, self._spotlight = Roster(stage, self._choose), Spotlight(stage, self.livery)
        self._skills = Scroller(self.kit, "skills")
        self._guard, self._nudge = ClickGuard(self.kit.motion), self.kit.motion.timer(0)

    @property
    def pet(self) -> CompanionRow | None:
        """The subject, or else the one that the player most likely came for."""
        pets = self.game.content.meta.companions
        if self.subject not in pets:
            ready = (pet for pet in pets if self.game.allows(Adopt(pet)))
            likely = (*ready, self.game.state.meta.pets.chosen, *pets)
            self.subject = next((pet for pet in likely if pet in pets), "")
        return pets.get(self.subject)

    def accept(self) -> None:
        if self._guard.is_paused:
            return
        adoption = self.game.check(Adopt(self.subject))
        if not isinstance(adoption, Refusal) and not any(adoption.cost.values()):
            self._raise(self.subject)
        elif self.stage.run(TakeAlong(self.subject)):
            self.close()

    def show(self, event: Event) -> None:
        super().show(event)
        if not isinstance(event, CompanionJoined | CompanionTrained | CompanionChosen):
            return
        self.subject = event.companion
        self._guard.pause()
        say = partial(self.kit.say, name=self.stage.name_of(event.companion))
        if isinstance(event, CompanionJoined):
            self._spotlight.celebrate(say("pet.joined"), "bond", is_great=True)
        elif isinstance(event, CompanionChosen):
            self._spotlight.celebrate(say("pet.chosen"), "trick")
        elif tricks := [
            self.kit.say(f"pet.trick.{row.trick}")
            for row in self.game.content.meta.skills[event.companion]
            if row.from_level == event.level
        ]:
            self._spotlight.celebrate(say("pet.learnt", trick=tricks[0]), "level_up", is_great=True)
        else:
            self._spotlight.celebrate(say("pet.trained", level=event.level), "milestone")

    def draw_foot(self, rect: FRect) -> None:
        strip = Cutter(inset(rect, 6, 0))
        draw_balance(self.stage, strip.right(140), Currency.COIN)
        draw_how(self.kit, strip.left(270).inflate(0, 8), self.kit.say("pet.how"))

    def draw_field(self, rect: FRect) -> None:
        if self.barred or (pet := self.pet) is None:
            self.draw_vacant(rect, "pet.none")
            return
        field = Cutter(rect)
        field.top(6)
        self._roster.draw(field.left(236, 22), pet)
        details, middle = Cutter(field.right(470, 18)), Cutter(field.rest)
        foot = middle.bottom(50, 8)
        is_stranger = not level_of(self.game.world, pet.id) and not can_grow(self.stage, pet.id)
        self._spotlight.draw(middle.rest, pet.id, asleep=is_stranger)
        self._draw_whereabouts(inset(foot, 20, 0), pet.id)
        self._draw_skills(details.top(2 * SKILL_HEIGHT + _GAP, _GAP), pet.id)
        self._draw_raising(details.top(76, _GAP), pet)
        draw_sources(self.stage, details.rest, pet, beckons=not self._nudge.done)

    def _choose(self, pet: str) -> None:
        self.subject = pet
        self._spotlight.clear()

    def _raise(self, pet: str) -> None:
        if not self._guard.is_paused and (refusal := self.stage.run(next_step(self.stage, pet))):
            turn_away(self.stage, refusal)
            if refusal.reason is not Reason.NOT_ENOUGH_COINS:
                self._nudge = self.kit.motion.timer(_NUDGE_SECONDS)

    def _draw_skills(self, rect: FRect, pet: str) -> None:
        rows = sorted(self.game.content.meta.skills[pet], key=lambda row: row.from_level)
        with self._skills.rows(rect, rows, SKILL_HEIGHT + _GAP, _GAP) as shown:
            for place, row in shown:
                draw_skill(self.stage, place, row)

    def _draw_whereabouts(self, rect: FRect, pet: str) -> None:
        kit, icon = self.kit, Icon(self.room.picture("paw"))
        if level_of(self.game.world, pet) and self.game.state.meta.pets.chosen != pet:
            label, act = (icon, kit.say("pet.take")), partial(self.stage.attempt, TakeAlong(pet))
            button(kit, "take_along", rect, label, act, theme.BLUE, tooltip=kit.say("pet.take.tip"))
            return
        is_along, sign = self.game.state.meta.pets.chosen == pet, inset(rect, 0, 6)
        kit.canvas.plate(sign, theme.GOOD_WELL if is_along else theme.WELL)
        words = kit.say("pet.along" if is_along else "pet.stray")
        label_row(kit, (icon, words), theme.LABEL, inset(sign, 10, 0))

    def _draw_raising(self, rect: FRect, pet: CompanionRow) -> None:
        stage, kit, world = self.stage, self.kit, self.game.world
        is_ready, price = can_grow(stage, pet.id), next_price(world, pet)
        kit.canvas.plate(rect, theme.READY_CARD if is_ready else theme.CARD)
        inside = Cutter(inset(rect, 12, 10).move(0, -2))
        if price is None:
            label = Icon("icons/crown"), kit.say("pet.top.means", name=stage.name_of(pet.id))
            label_row(kit, label, theme.LABEL, inside.rest, 44)
            return
        verb = "train" if (level := level_of(world, pet.id)) else "adopt"
        cost = price_label(stage, price) if any(price.values()) else []
        button(
            kit,
            verb,
            inside.right(250, 12),
            [kit.say(f"pet.{verb}"), *cost],
            partial(self._raise, pet.id),
            theme.GREEN if is_ready else theme.GREY,
            beckons=is_ready,
        )
        if level:
            words = kit.say("pet.level", level=level)
            draw_figure(stage, "next_level", inside.top(28, 5), words, level, level + 1)
        gauge = centred(inside.rest.center, inside.rest.width, 24 if level else 28)
        draw_shards(stage, gauge, pet, 34 if level else 54)
