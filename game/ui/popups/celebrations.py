"""The popups of the saved queue. Their rewards were paid when they fell due; these only tell."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.economy import CURRENCIES
from game.content.features import Feature
from game.core.orders.trays import useful_tray_levels
from game.core.popups import Dismiss
from game.core.story.chapters import points_left
from game.core.story.levels import rewards_on_reaching
from game.ui.kit import theme
from game.ui.kit.effects import CONFETTI
from game.ui.kit.layout import Cutter, centred, centred_row, inset, split
from game.ui.kit.widgets import Reward, button, rays, reward_row
from game.ui.pictures import FEATURE_ICONS, GUIDE, item_picture, portrait
from game.ui.popups.popup import Popup
from game.ui.scenes.story.room import Room
from game.ui.stage import Stage

# A level-up and the end of its chapter are a treat. More than that is a queue to get through.
_A_PILE = 3
_NEWS_HEIGHT = 76


class QueuedPopup(Popup):
    def __init__(self, stage: Stage, subject: str) -> None:
        super().__init__(stage)
        self.subject = subject
        self._skip_the_rest = False
        self.kit.effects.spray(CONFETTI, self.rect.midtop, 1.2)

    def leave(self) -> None:
        super().leave()
        self.stage.run(Dismiss(everything=self._skip_the_rest))

    def draw_buttons(self, rect: FRect, label: str) -> None:
        kit, place = self.kit, centred(rect.center, 230, rect.height)
        if len(self.game.state.popups) >= _A_PILE:
            other, place = split(centred(rect.center, 440, rect.height), 2, 16)
            button(kit, "skip_all", other, kit.say("skip_all"), self._skip_all, theme.CREAM)
        button(kit, "confirm", place, label, self.accept, beckons=True)

    def _skip_all(self) -> None:
        self._skip_the_rest = True
        self.close()


class _News(NamedTuple):
    icon: str
    name: str
    meaning: str


def _news_of(stage: Stage, level: int) -> Iterator[_News]:
    content, say = stage.game.content, stage.kit.say
    hidden = () if content.tables.switches.generator_space else (Feature.GENERATOR_SPACE,)
    for feature, icon in FEATURE_ICONS.items():
        if content.unlocks[feature] == level and feature not in hidden:
            yield _News(icon, say(f"feature.{feature}"), say(f"feature.{feature}.means"))
    for row in content.tables.boosts:
        if row.level == level:
            name, meaning = (say(f"boost.{key}", boost=row.multiplier) for key in ("name", "means"))
            yield _News("icons/boost", name, meaning)
    if level in useful_tray_levels(content):
        yield _News("icons/order", say("level_up.tray"), say("level_up.tray.means"))


class LevelUpPopup(QueuedPopup):
    sound = "level_up"

    def __init__(self, stage: Stage, subject: str) -> None:
        super().__init__(stage, subject)
        self._rewards = rewards_on_reaching(self.game.content, int(subject))
        self._news = list(_news_of(stage, int(subject)))
        self.size = (
            max(560, 250 * len(self._news) + 60),
            530 + (_NEWS_HEIGHT + 10) * bool(self._news),
        )
        self._places: list[FRect] = []

    @property
    def title(self) -> str:
        return self.kit.say("level_up.title")

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        star = inside.top(186).center
        with kit.canvas.clipped(body.inflate(40, 14)):
            rays(kit, star)
        kit.canvas.icon("icons/star", star, theme.HERO_ICON, 1 + 0.03 * kit.motion.wave(1.6))
        kit.canvas.text(self.subject, theme.HERO, centred(star, 110).move(0, 5))
        self.draw_buttons(inside.bottom(60, 6), kit.say("level_up.collect"))
        news = kit.say("level_up.rewards")
        if self._news:
            places = centred_row(inside.top(_NEWS_HEIGHT, 10), len(self._news), 290, 8)
            for place, item in zip(places, self._news, strict=True):
                self._draw_news(place, item)
        kit.canvas.text(news if self._rewards else "", theme.SMALL_LABEL, inside.top(28, 4))
        rewards = [
            Reward(item_picture(item), self.stage.name_of(item), n)
            for item, n in self._rewards.items()
        ]
        self._places = reward_row(kit, inside.rest, rewards)

    def _draw_news(self, rect: FRect, news: _News) -> None:
        canvas, inside = self.kit.canvas, Cutter(inset(rect, 8, 5))
        canvas.plate(rect, theme.GOOD_WELL)
        canvas.icon(news.icon, inside.left(50, 8).center, 50)
        canvas.text(news.name, theme.LABEL, inside.top(24), "left")
        canvas.paragraph(news.meaning, theme.ADVICE, inside.rest, "left")

    def leave(self) -> None:
        super().leave()
        for (item, amount), place in zip(self._rewards.items(), self._places, strict=False):
            if item in CURRENCIES:
                self.stage.hud.collect(CURRENCIES[item], amount, place.center)
            else:
                landed = partial(self.kit.sound.play, "gift")
                end = self.stage.scenes.page.gift_spot
                self.kit.effects.fly(item_picture(item), place.center, end, 84, on_landing=landed)


class ChapterEndPopup(QueuedPopup):
    size = (780, 540)
    sound = "chapter"

    @property
    def title(self) -> str:
        return self.kit.say("chapter_end.title")

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        self._draw_before_and_after(inside.top(206, 14).move(0, 4))
        self.draw_buttons(inside.bottom(60, 8), kit.say("continue"))
        more = "chapter_end.next" if points_left(self.game.world) else "chapter_end.last"
        kit.canvas.text(kit.say(more), theme.SMALL_LABEL, inside.bottom(30, 4))
        kit.canvas.plate(inside.rest, theme.WELL)
        speech = Cutter(inset(inside.rest, 14, 0))
        face = speech.left(120, 12)
        kit.canvas.icon(portrait(GUIDE, happy=True), (face.centerx, face.bottom - 61), 120)
        kit.canvas.paragraph(
            kit.say(f"chapter.{self.subject}.end"), theme.LARGE_BODY, speech.rest, "left"
        )

    def _draw_before_and_after(self, rect: FRect) -> None:
        kit, content = self.kit, self.game.content
        chapter = next((row for row in content.tables.chapters if row.id == self.subject), None)
        if chapter is None:
            return
        for restored, place in enumerate(split(rect, 2, 20)):
            kit.canvas.plate(place, theme.PANEL)
            Room(kit.canvas, content, chapter).draw_miniature(
                inset(place, 9, 10).move(0, -2), bool(restored)
            )
        kit.canvas.icon("icons/arrow", (rect.centerx + 3 * kit.motion.wave(1), rect.centery), 64)
