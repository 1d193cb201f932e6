"""A new level, a new player's gift, and what a build has turned up."""

from pygame import FRect

from game.base.refusal import Reason
from game.content.dialogue import Mood
from game.content.features import UnlockRow
from game.core.state import DuePopup
from game.core.unlocks import is_unlocked, lock_on, unlocked_at
from game.ui.kit import theme
from game.ui.kit.kit import time_left
from game.ui.kit.layout import Cutter, centred, centred_row, inset, split
from game.ui.kit.ornaments import banner, speech, tag
from game.ui.kit.widgets import bar, rays
from game.ui.pictures import GUIDE, LIMELIGHT, portrait, reward_picture
from game.ui.popups.queued import QueuedPopup
from game.ui.stage import Stage

_NEWS_HEIGHT = 82
_NEWS_IN_A_ROW = 4


def _waits_for_its_day(stage: Stage, unlock: UnlockRow) -> bool:
    return unlock.day > stage.game.state.account_day


def _note_on(stage: Stage, unlock: UnlockRow) -> str:
    """What it is, or else when it opens."""
    say, lock = stage.kit.say, lock_on(stage.game.world, unlock.feature)
    if not lock or not _waits_for_its_day(stage, unlock):
        return say(f"feature.{unlock.feature}.means")
    if lock.reason is Reason.TOO_SOON:
        return say("today.opens_on", day=unlock.day, time=time_left(say, lock.lacking))
    return say("today.not_before", day=unlock.day)


def draw_unlock(stage: Stage, rect: FRect, unlock: UnlockRow) -> None:
    canvas, say, inside = stage.kit.canvas, stage.kit.say, Cutter(inset(rect, 8, 5))
    picture = inside.left(50, 8)
    canvas.icon(unlock.picture or "", picture.center, 50)
    if _waits_for_its_day(stage, unlock):
        canvas.icon("icons/clock", picture.move(17, 16).center, 26)
    canvas.text(say(f"feature.{unlock.feature}"), theme.LABEL, inside.top(24), "left")
    canvas.paragraph(_note_on(stage, unlock), theme.ADVICE, inside.rest, "left")


class Unlocks:
    """The cards of the features that come with a level."""

    def __init__(self, stage: Stage, level: int) -> None:
        news = unlocked_at(stage.game.content, level)
        self._stage = stage
        self._rows = [news[n : n + _NEWS_IN_A_ROW] for n in range(0, len(news), _NEWS_IN_A_ROW)]
        self.width = max(680, 280 * min(len(news), _NEWS_IN_A_ROW) + 60)
        """Of a popup that holds them."""
        self.height = (_NEWS_HEIGHT + 10) * len(self._rows)

    def draw(self, inside: Cutter) -> None:
        stage, kit = self._stage, self._stage.kit
        for row in self._rows:
            places = centred_row(inside.top(_NEWS_HEIGHT, 10), len(row), 300, 8)
            for place, unlock in zip(places, row, strict=True):
                is_ours = is_unlocked(stage.game.world, unlock.feature)
                kit.canvas.plate(place, theme.READY_CARD if is_ours else theme.CARD)
                draw_unlock(stage, inset(place, 2), unlock)
                if is_ours:
                    tag(kit, place.move(-34, 2).topright, kit.say("today.new"), theme.BOOST_TAG)


class LevelUpPopup(QueuedPopup):
    sound = "level_up"

    def __init__(self, stage: Stage, due: DuePopup) -> None:
        self._unlocks = Unlocks(stage, int(due.subject))
        self.size = self._unlocks.width, 560 + self._unlocks.height
        super().__init__(stage, due)

    @property
    def title(self) -> str:
        return self.kit.say("level_up.title")

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        sky = inside.top(204, 14)
        star = sky.center
        banner(kit, sky, LIMELIGHT)
        with kit.canvas.clipped(sky):
            rays(kit, star)
        kit.canvas.icon("icons/star", star, theme.HERO_ICON, 1 + 0.03 * kit.motion.wave(1.6))
        kit.canvas.text(self.due.subject, theme.HERO, centred(star, 110).move(0, 5))
        self.draw_buttons(inside.bottom(60, 6), kit.say("level_up.collect"))
        self._unlocks.draw(inside)
        heading = kit.say("level_up.rewards") if self.rewards else ""
        kit.canvas.text(heading, theme.SMALL_LABEL, inside.top(28, 4))
        self.draw_own_rewards(inside.rest)


class WelcomePopup(QueuedPopup):
    size = (680, 530)
    sound = "gift"

    @property
    def title(self) -> str:
        return self.kit.say("welcome.title")

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        levels = sorted(self.game.content.story.welcome)
        is_last = int(self.due.subject) == levels[-1]
        words = kit.say("welcome.last" if is_last else "welcome.text", level=levels[-1])
        speech(kit, inside.top(92, 14), portrait(GUIDE, Mood.HAPPY), words)
        self._draw_track(inside.top(96, 18), levels)
        self.draw_buttons(inside.bottom(60, 6), kit.say("level_up.collect"))
        self.draw_own_rewards(inside.rest)

    def _draw_track(self, rect: FRect, levels: list[int]) -> None:
        kit, reached = self.kit, int(self.due.subject)
        kit.canvas.plate(rect, theme.WELL)
        stops = split(inset(rect, 8), len(levels), 0)
        track = FRect(stops[0].centerx, rect.y + 34, stops[-1].centerx - stops[0].centerx + 4, 16)
        bar(kit, track, levels.index(reached) / max(1, len(levels) - 1), fill=theme.GOLD_FILL)
        for level, stop in zip(levels, stops, strict=True):
            spot = stop.centerx, track.centery
            zoom = 1.4 + 0.08 * kit.motion.wave(1) if level == reached else 1
            kit.canvas.icon("icons/tick" if level < reached else "icons/gift", spot, 42, zoom)
            caption = Cutter(stop).bottom(18)
            if level == reached:
                tag(kit, caption.center, kit.say("dock.level", level=level), theme.BOOST_TAG)
            else:
                kit.canvas.text(str(level), theme.CAPTION, caption)


class BuildRewardPopup(QueuedPopup):
    size = (560, 440)
    sound = "gift"

    @property
    def title(self) -> str:
        return self.kit.say("found.title")

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        self.draw_buttons(inside.bottom(60, 6), kit.say("level_up.collect"))
        kit.canvas.text(kit.say("found.text"), theme.BODY, inside.bottom(40, 6))
        banner(kit, inside.rest, LIMELIGHT)
        self.places = centred_row(inset(inside.rest, 10), len(self.rewards), theme.HERO_ICON, 8)
        for place, (item, amount) in zip(self.places, self.rewards.items(), strict=True):
            picture, name = reward_picture(self.game.content, item), self.stage.name_of(item)
            kit.canvas.icon(picture, place.move(0, 3 * kit.motion.wave(2) - 8).center, 120)
            caption = f"{name} ×{amount}" if amount > 1 else name
            width = min(place.width, kit.canvas.measure(caption, theme.LABEL) + 28)
            label = centred((place.centerx, place.bottom - 12), width, 34)
            kit.canvas.plate(label, theme.PANEL)
            kit.canvas.text(caption, theme.LABEL, inset(label, 10, 0))
