"""The lists of chores, a tab each. Its subject is the list on show."""

from pygame import FRect

from game.content.meta.chores import ChoreListRow
from game.core.event import Event
from game.core.world import World
from game.meta.chores import ClaimChore, bonus_due, chores_of, lists_in_hand, rerolls_left
from game.meta.events import ChoreRerolled, ChoresPaid
from game.ui.events.parts import draw_pill
from game.ui.events.style import Livery
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.motion import Tween, overshoot
from game.ui.kit.widgets import Scroller, tabs
from game.ui.meta.parts import draw_notice
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen
from game.ui.meta.screens.chores.bonus import draw_bonus
from game.ui.meta.screens.chores.note import LOWEST, draw_note
from game.ui.meta.screens.tasks import card_places
from game.ui.stage import Stage

_MOST_TABS = 5
_PINNING = 0.4


def _prizes_due(world: World) -> dict[str, int]:
    """By each list in hand."""
    return {
        row.id: sum(task.is_claimable for task in chores_of(world, row.id))
        + bool(bonus_due(world, row.id))
        for row in lists_in_hand(world)
    }


class ChoresScreen(RoomScreen):
    room, livery = Room.CHORES, Livery("#4ca060")

    def __init__(self, stage: Stage, subject: str = "") -> None:
        due = stage.ask(_prizes_due)
        super().__init__(stage, subject or next(filter(due.get, due), ""))
        self._scroller = Scroller(self.kit, "notes")
        self._pinnings: dict[str, Tween] = {}

    @property
    def chosen(self) -> ChoreListRow | None:
        rows = self.stage.ask(lists_in_hand)
        return next((row for row in rows if row.id == self.subject), rows[0] if rows else None)

    def accept(self) -> None:
        if (row := self.chosen) and self.game.allows(claim := ClaimChore(row.id)):
            self.stage.attempt(claim)
        else:
            self.close()

    def show(self, event: Event) -> None:
        super().show(event)
        if isinstance(event, ChoreRerolled):
            self.kit.sound.play("card_flip")
            self._pinnings[event.new] = self.kit.motion.tween(_PINNING, overshoot)
        if isinstance(event, ChoreRerolled) or (isinstance(event, ChoresPaid) and event.claimed):
            self.pause_input()

    def draw_foot(self, rect: FRect) -> None:
        if (row := self.chosen) is None:
            return
        kit, foot, state = self.kit, Cutter(rect), self.game.state
        left = self.stage.time_until(state.meta.chores[row.id].until)
        words = kit.say("chore.renews" if row.days else "chore.ends", time=left)
        clock, swaps = foot.left(216), foot.right(216)
        draw_pill(kit, clock, "icons/clock", words)
        kit.controls.add(Control("renewal", clock, tooltip=kit.say("chore.never_lost")))
        if self.game.content.tables.chore_rules.rerolls:
            words = kit.say("chore.rerolls", count=self.stage.ask(rerolls_left))
            draw_pill(kit, swaps, "icons/refresh", words)
            kit.controls.add(Control("rerolls", swaps, tooltip=kit.say("chore.rerolls.tip")))

    def draw_field(self, rect: FRect) -> None:
        stage, kit, inside = self.stage, self.kit, Cutter(inset(rect, 0, 2).move(0, 2))
        if (row := self.chosen) is None:
            self.draw_vacant(rect, "chore.none")
            return
        tasks = stage.recall((chores_of, row.id), lambda: chores_of(self.game.world, row.id))
        panel = inside.right(220, 18)
        self._draw_tabs(inside.top(46, 12), row.id)
        if not tasks:
            draw_notice(stage, inside.rest, self.room.picture(), kit.say("chore.none"))
            return
        columns = 3 if len(tasks) > 4 else 2
        with card_places(self._scroller, inside.rest, len(tasks), columns, LOWEST) as places:
            for index, place in places.items():
                pinning = self._pinnings.get(tasks[index].row.id)
                zoom = 0.5 + 0.5 * pinning.value if pinning else 1
                with kit.canvas.group(place.inflate(24, 24), zoom):
                    draw_note(stage, place, row.id, index + 1, tasks[index])
        draw_bonus(stage, FRect(panel.x, panel.y + 10, panel.width, panel.height - 10), row, tasks)

    def _draw_tabs(self, rect: FRect, chosen: str) -> None:
        """Of very many, it shows the chosen one and its neighbours, which lead on to the rest."""
        kit, due = self.kit, self.stage.ask(_prizes_due)
        first = max(0, min(list(due).index(chosen) - _MOST_TABS // 2, len(due) - _MOST_TABS))
        labels = {name: kit.say(f"chore.list.{name}") for name in list(due)[first:][:_MOST_TABS]}
        tabs(kit, rect, labels, chosen, self._turn_to, waiting=due)

    def _turn_to(self, name: str) -> None:
        self.subject, self._scroller = name, Scroller(self.kit, "notes")
        self.kit.sound.play("page")
