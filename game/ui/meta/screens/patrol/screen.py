"""The patrol: the team on its way, its route, what it holds, and the quick patrols."""

from functools import partial
from math import ceil

from pygame import FRect

from game.base.refusal import Reason, Refusal
from game.base.units import SECOND
from game.content.economy import Currency
from game.content.store import Placement
from game.core.event import Event
from game.core.meta.events import Hauled
from game.meta.events import SledSent
from game.meta.patrol import (
    QuickPatrol,
    SendSled,
    UnloadSled,
    WatchForPatrol,
    haul_of,
    quick_patrols_left,
    time_on_patrol,
    time_to_next_round,
)
from game.ui.events.parts import draw_chips
from game.ui.events.style import Livery
from game.ui.kit import theme
from game.ui.kit.effects import DUST, SNOW
from game.ui.kit.kit import countdown
from game.ui.kit.layout import Cutter, centred, inset, split
from game.ui.kit.widgets import Icon, bar, header, label_row
from game.ui.meta.parts import command_button, draw_balance, draw_how
from game.ui.meta.rooms import Room
from game.ui.meta.screens.allowance import advert_button, draw_allowance, has_advert
from game.ui.meta.screens.patrol.homecoming import Homecoming
from game.ui.meta.screens.patrol.route import RouteBoard, span
from game.ui.meta.screens.patrol.team import LOADS, Trail
from game.ui.meta.screens.reveal import RevealingRoom
from game.ui.stage import Stage


class PatrolScreen(RevealingRoom):
    room, livery = Room.PATROL, Livery("#3f86c8")

    def __init__(self, stage: Stage, subject: str = "") -> None:
        super().__init__(stage, subject)
        self._trail, self._board = Trail(self.kit, running=self._is_running), RouteBoard(stage)

    @property
    def _is_running(self) -> bool:
        return time_to_next_round(self.game.world) is not None

    @property
    def _is_out(self) -> bool:
        return self.game.state.meta.patrol.since is not None

    def do_the_obvious(self) -> None:
        self.stage.attempt(UnloadSled() if self._is_out else SendSled())

    def show(self, event: Event) -> None:
        match event:
            case Hauled():
                settings = self.game.content.tables.patrol
                share = min(1, event.rounds * settings.cycle_s / settings.most_s)
                self.begin(Homecoming(self.stage, event, ceil(LOADS * share)))
            case SledSent():
                self.kit.sound.play("sleigh_bells")
                for spray in (DUST, SNOW):
                    self.kit.effects.spray(spray, self.scene_rect.move(0, 20).center, 1.6)
                self.pause_input()
            case _:
                super().show(event)

    def update(self) -> None:
        super().update()
        self._trail.update(running=self._is_running)

    def draw_room(self, scene: FRect) -> None:
        kit, settings = self.kit, self.game.content.tables.patrol
        fullness = time_on_patrol(self.game.world) / (settings.most_s * SECOND)
        self._trail.draw(scene, fullness if self._has_haul else 0)
        sky = Cutter(Cutter(inset(scene, 18, 36)).top(94))
        self._board.draw_luck(sky.right(290))
        note = Cutter(sky.left(400)).top(72)
        times = {"round": span(kit, settings.cycle_s), "most": span(kit, settings.most_s)}
        draw_how(kit, note, kit.say("patrol.how", **times), is_dark=True)
        self._board.draw_bonuses(FRect(note.x, note.bottom + 8, note.width, 38))
        row = Cutter(Cutter(inset(scene, 18, 14)).bottom(256))
        self._board.draw_rates(self._panel(row.left(330, 12), "patrol.route"))
        self._draw_quick(Cutter(self._panel(row.right(330, 12), "patrol.quick")))
        self._draw_hold(Cutter(self._panel(row.rest, "patrol.hold")), fullness)

    @property
    def _has_haul(self) -> bool:
        return not isinstance(self.stage.preview(UnloadSled()), Refusal)

    def _panel(self, rect: FRect, title: str) -> FRect:
        self.kit.canvas.plate(rect, self.livery.panel)
        header(self.kit, rect, self.kit.say(title))
        return inset(rect, 16, 21).move(0, 4)

    def _draw_hold(self, inside: Cutter, fullness: float) -> None:
        kit, stage, world = self.kit, self.stage, self.game.world
        place = centred(inside.bottom(60, 8).center, 260, 60)
        if not self._is_out:
            kit.canvas.icon(self.room.picture(), inside.left(120, 8).center, 120)
            kit.canvas.paragraph(kit.say("patrol.waiting"), theme.BODY, inside.rest, "left")
            command_button(stage, "send", place, kit.say("patrol.send"), SendSled(), beckons=True)
            return
        wait, most = time_to_next_round(world), world.content.tables.patrol.most_s
        out = f"{countdown(time_on_patrol(world) // SECOND * SECOND)} / {span(kit, most)}"
        bar(kit, inside.top(28, 2), fullness, out, self.livery.fill if wait else theme.GOLD_FILL)
        if wait:
            status = Icon("icons/clock"), kit.say("patrol.next_round", time=countdown(wait))
        else:
            status = Icon("icons/bell"), kit.say("patrol.full")
        label_row(kit, status, theme.CAPTION if wait else theme.COMPLAINT, inside.top(28, 4))
        kit.canvas.plate(inside.rest, theme.PORTRAIT_WELL if wait else theme.MARKED_WELL)
        if isinstance(plan := stage.preview(UnloadSled()), Refusal):
            is_empty = plan.reason is Reason.NOTHING_TO_COLLECT
            words = kit.say("patrol.empty") if is_empty else stage.reason(plan)
            kit.canvas.paragraph(words, theme.NOTE, inset(inside.rest, 10, 4))
        else:
            draw_chips(stage, "held", inset(inside.rest, 6, 9), plan.hauling.haul)
        command_button(stage, "claim", place, kit.say("patrol.unload"), UnloadSled(), beckons=True)

    def _draw_quick(self, inside: Cutter) -> None:
        kit, stage, world = self.kit, self.stage, self.game.world
        settings, with_advert = world.content.tables.patrol, has_advert(stage, WatchForPatrol())
        quick, *others = split(inside.bottom(theme.BUTTON_HEIGHT, 20), 1 + with_advert, 8)
        top = Cutter(inside.top(54, 8))
        draw_balance(stage, inset(top.right(104, 8), 0, 8), Currency.ENERGY)
        words = kit.say("patrol.quick.means", time=span(kit, settings.quick_s))
        kit.canvas.paragraph(words, theme.ADVICE, top.rest, "left")
        kit.canvas.plate(inside.rest, theme.PORTRAIT_WELL)
        haul = stage.recall("patrol.quick", partial(haul_of, world, settings.quick_s))
        draw_chips(stage, "dash", inset(inside.rest, 6, 6), haul)
        label = kit.say("patrol.go"), Icon("icons/energy"), str(settings.quick_energy)
        command_button(stage, "quick", quick, label, QuickPatrol(), theme.ORANGE)
        if settings.quick_limit:
            draw_allowance(stage, quick, quick_patrols_left(world))
        for place in others:
            free, picture = kit.say("room.free"), self.room.picture()
            advert_button(stage, place, free, WatchForPatrol(), Placement.PATROL, picture)
