"""A chain of achievements as a medal, whose metal grows finer as its tiers are claimed."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.meta.chores import AchievementRow
from game.core.economy.rewards import total_of
from game.core.world import World
from game.meta.achievements import ClaimAchievement, shown_of
from game.meta.errands import ErrandRow, Task
from game.ui.events.how_to import DEED_PICTURES
from game.ui.events.parts import Goal, task_in_words
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, badge, button, label_row
from game.ui.meta.screens.tasks import draw_gauge, draw_prize, goal_of_task
from game.ui.stage import Stage

LOWEST = 118
_CARDS = {Goal.READY: theme.READY_CARD, Goal.TAKEN: theme.OWN_CARD}
_MOST_PIPS = 6


class Medal(NamedTuple):
    chain: list[AchievementRow]
    shown: list[Task]

    @property
    def name(self) -> str:
        return self.chain[0].id

    @property
    def stars(self) -> int:
        return sum(task.errand.claimed for task in self.shown)

    @property
    def due(self) -> list[ErrandRow]:
        return [task.row for task in self.shown if task.is_claimable]

    @property
    def is_finished(self) -> bool:
        return self.stars == len(self.chain)

    @property
    def front(self) -> Task:
        """The tier to claim or to work at, else the last that shows."""
        return next((task for task in self.shown if not task.errand.claimed), self.shown[-1])

    @property
    def is_daily(self) -> bool:
        return any(row.daily for row in self.chain if row is self.front.row)

    @property
    def metal(self) -> str:
        if self.is_finished:
            return "icons/medal1"
        if not self.stars:
            return "meta/achievements/blank"
        return "icons/medal2" if 2 * self.stars > len(self.chain) else "icons/medal3"


def medals(world: World) -> list[Medal]:
    chains = world.content.meta.achievement_chains
    return [Medal(chain, shown) for chain in chains if (shown := shown_of(world, chain))]


def draw_medal_card(stage: Stage, rect: FRect, medal: Medal, zoom: float) -> None:
    kit, task = stage.kit, medal.front
    goal = goal_of_task(task)
    kit.canvas.plate(rect, _CARDS.get(goal, theme.CARD))
    kit.controls.add(Control(f"medal.{medal.name}", rect, tooltip=_tiers_in_words(stage, medal)))
    inside = Cutter(centred(rect.center, rect.width - 16, min(rect.height - 14, 130)).move(0, -2))
    left = Cutter(inside.left(88, 6))
    _draw_pips(kit, left.bottom(20), medal)
    _draw_medal(kit, left.rest, medal, zoom)
    kit.canvas.text(kit.say(f"achievement.{medal.name}"), theme.LABEL, inside.top(26), "left")
    foot = Cutter(inside.bottom(40))
    kit.canvas.paragraph(
        task_in_words(kit, task.row.deed, task.row.amount), theme.ADVICE, inside.rest, "left"
    )
    if goal is Goal.TAKEN:
        icon, key = ("crown", "finished") if medal.is_finished else ("lock", "more")
        label = Icon(f"icons/{icon}"), kit.say(f"achievement.{key}")
        label_row(kit, label, theme.CAPTION, foot.rest, 30)
        return
    draw_prize(stage, f"prize.{medal.name}", foot.right(40, 5), task)
    if goal is Goal.READY:
        place, claim = inset(foot.rest, 0, 1), partial(_claim, stage, medal)
        button(kit, f"claim.{medal.name}", place, kit.say("room.claim"), claim, beckons=True)
        if len(medal.due) > 1:
            badge(kit, (rect.left + 12, rect.top + 10), str(len(medal.due)))
    else:
        draw_gauge(kit, inset(foot.rest, 0, 8), task, theme.BLUE_FILL)
    if medal.is_daily:
        label = Icon("icons/clock"), kit.say("achievement.daily")
        tag(kit, (rect.right - 56, rect.top - 1), label, theme.BOOST_TAG)


def _claim(stage: Stage, medal: Medal) -> None:
    """All its tiers that are due, so that no button stays under the pointer for a second click."""
    for row in medal.due:
        stage.attempt(ClaimAchievement(row.id))


def _draw_medal(kit: Kit, rect: FRect, medal: Medal, zoom: float) -> None:
    canvas, side = kit.canvas, min(rect.size) * (0.9 if medal.is_finished else 1)
    zoom += 0.04 * kit.motion.wave(0.9) if medal.due else 0
    face = rect.centerx, rect.centery + 0.08 * side * zoom
    if medal.is_finished:
        canvas.icon("meta/achievements/laurel", face, side * 1.16, zoom)
    canvas.icon(medal.metal, rect.center, side, zoom)
    canvas.icon(DEED_PICTURES[medal.front.row.deed], face, side * 0.5, zoom)


def _draw_pips(kit: Kit, rect: FRect, medal: Medal) -> None:
    if (tiers := len(medal.chain)) > _MOST_PIPS:
        label_row(kit, (Icon("icons/star"), f"{medal.stars} / {tiers}"), theme.SMALL_CAPTION, rect)
        return
    for index, place in enumerate(centred_row(rect, tiers, 19, 0)):
        star = "icons/star" if index < medal.stars else "icons/star_empty"
        kit.canvas.icon(star, place.center, place.width)


def _tiers_in_words(stage: Stage, medal: Medal) -> str:
    say, state, row = stage.kit.say, stage.game.state, medal.front.row
    tier = medal.shown.index(medal.front) + 1
    lines = [say("achievement.tier", number=tier, total=len(medal.chain))]
    if not medal.front.errand.claimed:
        lines.append(stage.describe(total_of(one.rewards for one in medal.due or [row])))
    if medal.is_daily and not medal.front.errand.done:
        left = stage.time_until(state.next_midnight)
        lines.append(say("achievement.daily.tip", time=left))
    return "\n".join(lines)
