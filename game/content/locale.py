"""Displayed text, by language and key."""

import re
from collections.abc import Iterable, Iterator
from functools import reduce

from game.base.refusal import Reason
from game.content.content import Content
from game.content.liveops.activities import Deed
from game.content.meta.friends import hello_keys
from game.content.problems import Problem
from game.content.sources import Way
from game.content.tables import Tables

LANGUAGES = ("en", "zh")

_PART_BY_PREFIX = {
    "line": "story",
    "panel": "panel",
    "report": "report",
    "playtest": "playtest",
    "side": "side_boards",
    "card": "cards",
    "album": "cards",
    "dice": "dice",
    "pass": "passes",
    "offer": "offers",
    "today": "goals",
    "history": "goals",
    "share": "goals",
    "sign_in": "chores",
    "greeting": "chores",
    "chore": "chores",
    "achievement": "chores",
    "patrol": "well",
    "well": "well",
    "pouch": "well",
    "pet": "companions",
    "collection": "companions",
    "friend": "friends",
    "wardrobe": "wardrobe",
    "market": "market",
}
"""These have files of their own, so that a writer or a translator can take one subject."""
PARTS = ("", *dict.fromkeys(_PART_BY_PREFIX.values()))

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def locale_file(language: str, part: str = "") -> str:
    return "/".join(filter(None, ("locale", part, f"{language}.json")))


def part_of(key: str) -> str:
    return _PART_BY_PREFIX.get(key.partition(".")[0], "")


class Locale:
    def __init__(self, texts: dict[str, dict[str, str]]) -> None:
        self.texts = texts
        self.language = LANGUAGES[0]
        self.missed: set[str] = set()

    def __call__(self, key: str, /, **values: object) -> str:
        """A missing text falls back to English, then to its key, so that play goes on.

        With a count of 1, KEY.one is used if there is such a text.
        """
        if values.get("count") == 1 and f"{key}.one" in self.texts[self.language]:
            key = f"{key}.one"
        text = self.texts[self.language].get(key)
        if not text:
            self.missed.add(key)
            text = self.texts[LANGUAGES[0]].get(key) or key
        if not values:
            return text
        return _PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), text)

    def listed(self, items: Iterable[str]) -> str:
        """With the language's own commas."""
        head, *rest = [*items] or [""]
        return reduce(
            lambda first, second: self("list.join", first=first, second=second), rest, head
        )

    def all_of(self, items: Iterable[str]) -> str:
        """A list for the middle of a sentence, with "and" before its last item."""
        *rest, last = [*items] or [""]
        return self("list.and", first=self.listed(rest), second=last) if rest else last


def check_locale(locale: Locale, content: Content | None) -> Iterator[Problem]:
    """Every language has every key that the tables or another language use."""
    wanted = dict.fromkeys(_keys_for(content) if content else ())
    for texts in locale.texts.values():
        wanted |= dict.fromkeys(texts)
    english = locale.texts[LANGUAGES[0]]
    for language, texts in locale.texts.items():
        for key in wanted:
            file = locale_file(language, part_of(key))
            if not texts.get(key, "").strip():
                yield Problem(file, "has no text", field=key)
            elif key in english and _placeholders(texts[key]) != _placeholders(english[key]):
                expected = " ".join(_placeholders(english[key])) or "none"
                message = f"must have the placeholders of the English text: {expected}"
                yield Problem(file, message, field=key)


def _placeholders(text: str) -> list[str]:
    return sorted({found[0] for found in _PLACEHOLDER.finditer(text)})


def _keys_for(content: Content) -> Iterator[str]:
    yield from (f"piece.{piece}" for piece in content.pieces)
    yield from (f"chain.{chain}" for chain in content.chains)
    yield from (f"source.{way}" for way in Way)
    yield from (f"refusal.{reason}" for reason in Reason)
    tables = content.tables
    yield from (f"cast.{row.id}" for row in tables.cast)
    yield from map(content.story.task_key, tables.build_points)
    yield from (row.text_key for row in tables.lines)
    for chapter in tables.chapters:
        yield from (f"chapter.{chapter.id}", f"act.{chapter.act}")
    for unlock in (row for row in tables.unlocks if row.picture):
        yield from (f"feature.{unlock.feature}", f"feature.{unlock.feature}.means")
    yield from (f"guide.{row.id}" for row in tables.guide_steps)
    yield from (f"reminder.{row.kind}" for row in tables.reminders)
    yield from (f"look.{row.id}" for row in tables.looks)
    yield from (f"product.{row.look}" for row in tables.products)
    yield from (f"advert.{row.id}" for row in tables.posters)
    yield from _keys_for_activities(content)
    yield from _keys_for_daily_systems(content.tables)


def _keys_for_activities(content: Content) -> Iterator[str]:
    index = content.liveops
    yield from (f"{kind}.{deed}" for deed in Deed for kind in ("deed", "task"))
    yield from (f"rival.{row.id}" for row in content.tables.rival_words)
    yield from (f"side.trophy.{row.id}" for row in content.tables.trophies)
    for face in content.tables.card_faces:
        yield from (f"card.{face.theme}.{face.set}", f"card.{face.theme}.{face.set}.{face.card}")
    for theme in index.themes:
        yield from (f"theme.{theme}", f"theme.{theme}.intro")
    for window in index.windows.values():
        if index.themes[window.theme].speeches:
            stages = index.stages.get(window.activity, ())
            yield from (f"theme.{window.theme}.{row.stage}" for row in stages)


def _keys_for_daily_systems(tables: Tables) -> Iterator[str]:
    yield from (f"chore.list.{row.id}" for row in tables.chore_lists)
    yield from (f"achievement.{row.id}" for row in tables.achievements if not row.after)
    yield from (f"today.{row.kind}{part}" for row in tables.goals for part in ("", ".means"))
    yield from (f"supply.{row.id}" for row in tables.supplies)
    yield from (f"well.pool.{row.id}" for row in tables.wish_pools)
    yield from (f"wardrobe.set.{row.id}" for row in tables.outfit_sets)
    yield from (f"pet.{row.id}{part}" for row in tables.companions for part in ("", ".about"))
    yield from (f"pet.every.{row.deed}" for row in tables.skills)
    yield from (f"collection.{row.id}" for row in tables.collections)
    for friend in tables.friends.friends:
        yield from (f"friend.{friend}.treat", *hello_keys(friend, 0))
        for level in (row.level for row in tables.friendship):
            yield from (f"friend.{friend}.{level}.outfit", *hello_keys(friend, level))
