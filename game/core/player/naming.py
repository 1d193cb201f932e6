"""The player's name, and which names are allowed."""

import re
import unicodedata

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.content import Content
from game.content.player import Match
from game.core.event import Event
from game.core.world import World

SUPPORTED = (
    "0-9A-Za-zÀ-ÖØ-öø-ÿĀ-ăĐ-ēĚěĨ-īŃńŇňŌ-ŏŒœŨ-ŭƠơƯưǍ-ǜẠ-ỹΑ-ΡΣ-Ωα-ωЁА-яё"
    "ぁ-ゖァ-ヺー々\u3400-\u4db5\u4e00-\u9fef ._'!?()·~-"
)
"""What the game's fonts can draw, as the inside of a character class."""
_DISGUISES = str.maketrans("013457!асеорхуіο", "oieastiaceopxyio")


def graphemes(text: str) -> list[str]:
    import regex  # Late, as few starts need it.

    return regex.findall(r"\X", text)


def tidied(name: str) -> str:
    """Full-width letters and spaces, as a Chinese keyboard types them, become plain ones."""
    return " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").split())


def _words(text: str) -> list[str]:
    """Without case, accents, or digits and letters of other alphabets that stand in for ours."""
    unnumbered = (word for word in text.casefold().rstrip("!").split() if not word.isdigit())
    plain = unicodedata.normalize("NFKD", " ".join(unnumbered).translate(_DISGUISES))
    letters = (c if c.isalpha() else " " for c in plain if not unicodedata.combining(c))
    return "".join(letters).split()


def _is_blocked(content: Content, name: str) -> bool:
    rows = content.tables.blocked_words
    for row in rows:
        if row.match is Match.ALLOW:
            name = re.sub(re.escape(row.word), " ", name, flags=re.IGNORECASE)
    words = [*_words(name), *_words(re.sub(r"\d", "", name))]
    # Chinese has no spaces, so a gap there is only a disguise. In English it may be a real one.
    whole = "".join(_words(name))
    for row in rows:
        word = "".join(_words(row.word))
        if not word or row.match is Match.ALLOW:
            continue
        if {word, f"{word}s"} & {*words, whole}:
            return True
        if row.match is Match.INSIDE and any(
            word in one for one in (words if word.isascii() else [whole])
        ):
            return True
    return False


@record
class Renamed(Event):
    name: str


@record
class Naming:
    name: str

    def apply(self, world: World) -> None:
        world.state.profile.name = self.name
        world.emit(Renamed(self.name))


@record
class Rename:
    name: str

    def check(self, world: World) -> Refusal | Naming:
        name, most = tidied(self.name), world.content.tables.player.name_length
        if not name:
            return Refusal(Reason.NAME_EMPTY)
        if len(graphemes(name)) > most:
            return Refusal(Reason.NAME_TOO_LONG, most)
        if not re.fullmatch(f"[{SUPPORTED}]*", name):
            return Refusal(Reason.NAME_UNSUPPORTED)
        return Refusal(Reason.NAME_BLOCKED) if _is_blocked(world.content, name) else Naming(name)
