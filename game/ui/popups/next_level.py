"""How far off the next level is, and what it brings."""

from pygame import FRect

from game.core.story.levels import level_cost, rewards_on_reaching
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.ornaments import banner
from game.ui.kit.widgets import bar, button
from game.ui.pictures import LIMELIGHT
from game.ui.popups.popup import Popup
from game.ui.popups.queued import draw_rewards
from game.ui.popups.rewards import Unlocks
from game.ui.stage import Stage

_STAR = 104


class NextLevelPopup(Popup):
    ways_on = ("confirm",)

    def __init__(self, stage: Stage) -> None:
        self.level = stage.game.state.story.level + 1
        self._unlocks = Unlocks(stage, self.level)
        self.size = self._unlocks.width, 540 + self._unlocks.height
        super().__init__(stage)

    @property
    def title(self) -> str:
        return self.kit.say("next_level.title")

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        self._draw_progress(inside.top(150, 6))
        how = kit.say(f"tip.level.{self.game.state.story.mode}")
        kit.canvas.paragraph(how, theme.BODY, inside.top(40, 8))
        place = centred(inside.bottom(60, 6).center, 230, 60)
        button(kit, "confirm", place, kit.say("guide.ok"), self.accept)
        self._unlocks.draw(inside)
        rewards = rewards_on_reaching(self.game.content, self.level)
        heading = kit.say("next_level.rewards", level=self.level) if rewards else ""
        kit.canvas.text(heading, theme.SMALL_LABEL, inside.top(28, 4))
        draw_rewards(self.stage, inside.rest, rewards)

    def _draw_progress(self, sky: FRect) -> None:
        kit, strip = self.kit, Cutter(centred(sky.center, 560, _STAR))
        progress, cost = self.game.state.story.progress, level_cost(self.game.world, self.level - 1)
        banner(kit, sky, LIMELIGHT)
        stars = {self.level - 1: strip.left(_STAR), self.level: strip.right(_STAR)}
        track = centred(strip.rest.center, strip.rest.width + 40, 34).move(0, 4)
        bar(kit, track, progress / cost, f"{progress} / {cost}")
        for level, star in stars.items():
            kit.canvas.icon("icons/star", star.center, _STAR)
            kit.canvas.text(str(level), theme.TITLE, inset(star, 24).move(0, 3))
