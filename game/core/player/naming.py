"""The player's name, and which names are allowed."""

import unicodedata

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.content import Content
from game.core.event import Event
from game.core.world import World

# What the game's fonts can draw.
_SUPPORTED = (
    r"(?:[\p{Latin}&&[\x00-\xffāēīōūǎǐǒǔǖǘǚǜěńň]]|[\p{Han}&&[\u3005-\u9fff]]|[ぁ-ゖァ-ヺー]"
    r"|[А-яЁё]|[0-9 ._'!?·~-])*"
)
_DISGUISES = str.maketrans("013457!", "oieasti")


def graphemes(text: str) -> list[str]:
    import regex  # Late, as few starts need it.

    return regex.findall(r"\X", text)


def tidied(name: str) -> str:
    """Full-width letters and spaces, as a Chinese keyboard types them, become plain ones."""
    return " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").split())


def _is_supported(name: str) -> bool:
    import regex

    return regex.fullmatch(_SUPPORTED, name, regex.VERSION1) is not None


def _words(text: str) -> list[str]:
    """Without case, accents or digits that stand for letters."""
    plain = unicodedata.normalize("NFKD", text.casefold().rstrip("!").translate(_DISGUISES))
    letters = (c if c.isalpha() else " " for c in plain if not unicodedata.combining(c))
    return "".join(letters).split()


def _is_blocked(content: Content, name: str) -> bool:
    words = [*_words(name), *_words("".join(c for c in name if not c.isdigit()))]
    wholes = {*words, "".join(_words(name))}
    for row in content.tables.blocked_words:
        word = "".join(_words(row.word))
        if word and any(word in whole if row.inside else word == whole for whole in wholes):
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
        if not _is_supported(name):
            return Refusal(Reason.NAME_UNSUPPORTED)
        return Refusal(Reason.NAME_BLOCKED) if _is_blocked(world.content, name) else Naming(name)
