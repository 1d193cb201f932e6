"""Small things that several events' screens draw."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from pygame import FRect
from pygame.typing import Point

from game.content.economy import CURRENCIES, Rewards
from game.content.liveops.activities import Deed
from game.content.player import LookKind
from game.core.activities.state import Status
from game.liveops.live import AnyLive
from game.liveops.mechanics.contests.faces import Face
from game.ui.events.style import BANNER_HEIGHT, Style
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit, abbreviated, time_left
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.widgets import Icon, bar, button, label_row
from game.ui.name_card import draw_avatar, outfit
from game.ui.pictures import reward_picture
from game.ui.stage import Stage

_MEDALS = 3
_LEGIBLE_CHIP = 36
_SMALL, _LARGE = 48, 64
_SMALL_AMOUNT = replace(theme.AMOUNT, size=13)
_LARGE_SEAL = 100
_UNDER_VALUE, _VALUE, _LARGE_VALUE = (replace(theme.TITLE, size=size) for size in (14, 24, 32))
_HUDDLES: dict[int, list[tuple[float, float]]] = {
    1: [(0, 0)],
    2: [(-0.19, -0.12), (0.19, 0.1)],
    3: [(0, -0.2), (-0.23, 0.16), (0.23, 0.16)],
}


class Goal(Enum):
    """Where the player stands with one prize."""

    AHEAD = auto()
    NEXT = auto()
    READY = auto()
    TAKEN = auto()


CARDS = {
    Goal.AHEAD: theme.CARD,
    Goal.NEXT: theme.OWN_CARD,
    Goal.READY: theme.READY_CARD,
    Goal.TAKEN: theme.SPENT_CARD,
}
_STOPS = {
    Goal.AHEAD: theme.STOP,
    Goal.NEXT: theme.NEXT_STOP,
    Goal.READY: theme.READY_STOP,
    Goal.TAKEN: theme.SPENT_STOP,
}


def goal_of(number: int, reached: int, unclaimed: bool) -> Goal:
    if unclaimed:
        return Goal.READY
    if number <= reached:
        return Goal.TAKEN
    return Goal.NEXT if number == reached + 1 else Goal.AHEAD


def with_commas(count: int) -> int | str:
    """A count of 1 stays a number, which picks a text's singular."""
    return f"{count:,}" if count > 1 else count


def task_in_words(kit: Kit, deed: Deed, count: int) -> str:
    return kit.say(f"task.{deed}", count=with_commas(count))


def own_picture(kit: Kit, style: Style, part: str, otherwise: str) -> str:
    """For a part that a theme need not draw."""
    return style.picture(part) if kit.art.drawings.has(style.picture(part)) else otherwise


def earned_picture(kit: Kit, style: Style) -> str:
    """What deeds earn, which in a dice game is not what it scores."""
    return own_picture(kit, style, "ticket", style.token)


def _draw_item(stage: Stage, item: str, amount: int, place: FRect) -> None:
    canvas = stage.kit.canvas
    canvas.icon(reward_picture(stage.game.content, item), place.center, place.width)
    if amount > 1 or item in CURRENCIES:
        canvas.text(abbreviated(amount), *_amount_on(place), "right")


def _amount_on(place: FRect) -> tuple[theme.Type, FRect]:
    """On a small icon it keeps to the lower edge, or it would hide what it counts."""
    if place.width < _SMALL:
        style, rise = _SMALL_AMOUNT, 0
    else:
        style, rise = theme.AMOUNT if place.width < _LARGE else theme.ON_PICTURE, 4
    return style, FRect(place.right - 58, place.bottom - style.size - rise, 60, style.size + 3)


def draw_chips(stage: Stage, name: str, rect: FRect, rewards: Rewards) -> None:
    """Rewards in a row, as many as fit. The tooltip names them all."""
    side = rect.height
    fitting = max(1, int(rect.width // (0.8 * side)))
    if len(rewards) > fitting:  # Some go unseen anyway, so the others may as well be legible.
        fitting = min(fitting, max(2, int(rect.width // _LEGIBLE_CHIP)))
    shown = list(rewards.items())[: fitting - (len(rewards) > fitting)]
    places = centred_row(rect, min(len(rewards), fitting), side, 2)
    for place, (item, amount) in zip(places, shown, strict=False):
        _draw_item(stage, item, amount, centred(place.center, min(place.size)))
    if len(shown) < len(places):
        stage.kit.canvas.text(f"+{len(rewards) - len(shown)}", theme.LABEL, places[-1])
    if rewards:
        stage.kit.controls.add(Control(name, rect, tooltip=stage.describe(rewards)))


def draw_stop(
    stage: Stage,
    name: str,
    rect: FRect,
    rewards: Rewards,
    goal: Goal,
    claim: Callable[[], object] | None = None,
) -> None:
    """A medallion with a prize on it. One with no rewards listed is a surprise."""
    kit, ready = stage.kit, goal is Goal.READY
    tooltip = stage.describe(rewards) or kit.say("event.surprise")
    kit.controls.add(Control(name, rect, claim if ready else None, tooltip))
    rect = rect.move(0, -2 - 3 * kit.motion.wave(0.9)) if ready else rect
    kit.canvas.plate(rect, _STOPS[goal])
    shown = sorted(list(rewards.items())[: len(_HUDDLES)], key=lambda one: one[1])
    side = rect.width * (0.76, 0.76, 0.56, 0.48)[len(shown)]
    huddle = zip(shown, _HUDDLES.get(len(shown), ()), strict=True)
    # Those with an amount go on top, so that nothing hides it.
    for (item, amount), (x, y) in sorted(huddle, key=lambda one: (one[0][1] > 1, -one[1][0])):
        centre = rect.centerx + x * rect.width, rect.centery - 2 + y * rect.width
        _draw_item(stage, item, amount, centred(centre, side))
    if not shown:
        kit.canvas.icon("icons/prize2", rect.center, side)
    if goal is Goal.NEXT:
        kit.canvas.icon("icons/pin", (rect.centerx, rect.top - 3 - 2 * kit.motion.wave(1.2)), 30)
    if goal is Goal.TAKEN:
        kit.canvas.icon("icons/tick", (rect.right - 9, rect.top + 11), min(34, rect.width * 0.45))


def draw_trail(kit: Kit, stops: list[FRect], passed: int) -> None:
    """The bar that joins a row of medallions."""
    first, last = stops[0], stops[-1]
    track = FRect(first.centerx, first.centery - 9, last.centerx - first.centerx + 1, 18)
    bar(kit, track, passed / max(1, len(stops) - 1), fill=theme.GOLD_FILL)


def draw_value(kit: Kit, centre: Point, size: float, percent: int) -> None:
    """The seal on a bargain."""
    style = _LARGE_VALUE if size > _LARGE_SEAL else _VALUE
    kit.canvas.icon("icons/seal", centre, size)
    line = centred(centre, size * 0.74, style.size)
    kit.canvas.text(f"{percent}%", style, line.move(0, -size * 0.08))
    kit.canvas.text(kit.say("offer.value"), _UNDER_VALUE, line.move(0, size * 0.15))


def draw_pill(kit: Kit, rect: FRect, icon: str, words: str) -> None:
    kit.canvas.plate(rect, theme.PILL)
    label_row(kit, (Icon(icon), words), theme.LABEL, inset(rect, 10, 0).move(0, -1), 30)


def banner_foot(scene: FRect) -> FRect:
    """The strip for pills and small buttons."""
    return inset(Cutter(Cutter(scene).top(BANNER_HEIGHT)).bottom(50), 14, 4)


def time_to_go(kit: Kit, live: AnyLive) -> str:
    if live.run.status in (Status.SETTLING, Status.EXPIRED):
        return kit.say("event.ended")
    if live.run.ends_at is None:
        return kit.say("event.untimed")
    return time_left(kit.say, live.run.ends_at - live.now)


def play_button(stage: Stage, rect: FRect, on_click: Callable[[], None] | None = None) -> None:
    label = Icon("icons/board"), stage.kit.say("home.play")
    button(stage.kit, "play", rect, label, on_click or stage.back_to_board, theme.ORANGE)


def draw_medal(kit: Kit, centre: Point, size: float, place: int) -> None:
    if place <= _MEDALS:
        kit.canvas.icon(f"icons/medal{place}", centre, size)
        disc = centred((centre[0], centre[1] + size * 0.08), size)
        kit.canvas.text(str(place), theme.AMOUNT, disc)
    else:
        kit.canvas.text(str(place), theme.LABEL, centred(centre, size))


def draw_face(stage: Stage, rect: FRect, face: Face | None) -> None:
    """None is the player."""
    if face:
        draw_avatar(stage.kit, rect, face.avatar, face.frame)
    else:
        looks = stage.ask(outfit)
        draw_avatar(stage.kit, rect, looks[LookKind.AVATAR], looks[LookKind.FRAME])


def draw_name(
    stage: Stage, rect: FRect, face: Face | None, style: theme.Type, align: Align = "centre"
) -> None:
    kit = stage.kit
    if face:
        first, second = (kit.say(f"rival.{word}") for word in face.name)
        name = kit.say("event.nickname", first=first, second=second)
    else:
        name = stage.game.state.profile.name or kit.say("event.you")
    kit.canvas.text(kit.canvas.elided(name, style, rect.width * 1.25), style, rect, align)
