"""A row of orders, and the figure that grows with each."""

from functools import partial

from pygame import BLEND_RGB_MAX, BLEND_RGBA_MULT, FRect, Surface
from pygame.transform import smoothscale

from game.base.units import MINUTE
from game.content.economy import Rewards
from game.content.liveops.special_orders import RungRow
from game.core.activities.state import Status
from game.core.orders.serving import Deliver
from game.liveops.mechanics.orders.ladder import Ladder
from game.ui.events.parts import CARDS, Goal, goal_of
from game.ui.events.screen import EventScreen
from game.ui.events.wishes import draw_wishes
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, centred_row, inset, stack
from game.ui.kit.widgets import Icon, button, label_row, slot

_FIGURE = (246, 328)
_LAST_STEP = 5
_PALE = "#ffffff78"


class LadderScreen(EventScreen[Ladder]):
    @property
    def remark(self) -> str:
        if self.live.run.status is Status.SIGNUP:
            minutes = self.live.time_allowed // MINUTE
            return self.kit.say("event.ready_steady", count=len(self.live.rungs), minutes=minutes)
        return super().remark

    @property
    def next_prize(self) -> Rewards:
        return {} if self.live.complete else self.live.row.grand_prize

    def draw_action(self, rect: FRect) -> None:
        if self.live.run.status is Status.SIGNUP:
            button(self.kit, "join", rect, self.kit.say("event.start"), self.join, beckons=True)
        else:
            super().draw_action(rect)

    def draw_field(self, rect: FRect) -> None:
        kit, live, inside = self.kit, self.live, Cutter(rect)
        place = centred(inside.left(340, 10).center, *_FIGURE)
        step = min(_LAST_STEP, live.progress.served * _LAST_STEP // len(live.rungs))
        if kit.art.drawings.has(figure := self.style.picture(f"step{step}")):
            if step < _LAST_STEP:
                self._draw_outline(place)
            kit.canvas.picture(figure, place)
        else:
            kit.canvas.icon(self.style.icon, place.center, 200)
        rows = stack(inside.rest, len(live.rungs), 6, 90)
        for row, rung in zip(rows, reversed(live.rungs), strict=True):
            self._draw_rung(row, rung)

    def _draw_outline(self, rect: FRect) -> None:
        """A pale shape of what the figure will become."""
        canvas, finished = self.kit.canvas, self.style.picture(f"step{_LAST_STEP}")

        def paint(size: tuple[int, int]) -> Surface:
            shape = smoothscale(canvas.master(finished, max(_FIGURE)), size)
            shape.fill("white", special_flags=BLEND_RGB_MAX)
            shape.fill(_PALE, special_flags=BLEND_RGBA_MULT)
            return shape

        canvas.custom(("outline", finished), rect, 0, paint)

    def _draw_rung(self, rect: FRect, rung: RungRow) -> None:
        kit, live = self.kit, self.live
        goal = goal_of(rung.rung, live.progress.served, unclaimed=False)
        order = live.order if goal is Goal.NEXT else None
        kit.canvas.plate(rect, CARDS[goal])
        inside = Cutter(inset(rect, 12, 5).move(0, -2))
        kit.canvas.text(str(rung.rung), theme.HEADING, inside.left(34, 8))
        end, wishes = inside.right(112, 8), inside.left(170, 8)
        if order:
            draw_wishes(self.stage, wishes, order)
            look = theme.GREEN if self.game.allows(Deliver(order.id)) else theme.GREY
            serve = partial(self.stage.attempt, Deliver(order.id))
            button(kit, f"serve.{order.id}", inset(end, 0, 2), kit.say("order.serve"), serve, look)
        else:
            kit.canvas.icon("icons/tick" if goal is Goal.TAKEN else "icons/lock", end.center, 36)
            picture = "icons/order" if goal is Goal.TAKEN else "icons/question"
            for place in centred_row(wishes, len(rung.difficulties), wishes.height, 6):
                slot(kit, place, picture, theme.SHUT_WELL)
        energy = kit.say("event.energy_back", percent=rung.return_percent)
        label = Icon("icons/smile"), f"{rung.smiles}  ", Icon("icons/energy"), energy
        label_row(kit, label, theme.LABEL, inside.rest, 34)
