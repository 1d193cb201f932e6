"""The tools that every screen draws and answers with."""

from pathlib import Path

from pygame import Surface

from game.base.units import DAY, HOUR, MINUTE, PERCENT, SECOND, Millis, Ppm, ceil_div
from game.content.locale import Locale
from game.persistence.settings import Settings
from game.ui.kit.art import Art
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.effects import Effects
from game.ui.kit.motion import Motion
from game.ui.kit.overlays import Toasts
from game.ui.kit.sound import Sound


class Kit:
    def __init__(
        self,
        target: Surface,
        assets: Path,
        cache: Path,
        say: Locale,
        settings: Settings,
        canvas_kind: type[Canvas] = Canvas,
    ) -> None:
        self.say = say
        self.settings = settings
        self.art = Art(assets / "art", cache)
        self.canvas = canvas_kind(self.art, target)
        self.motion = Motion()
        self.sound = Sound(assets, settings, self.motion)
        self.controls = Controls(self.motion, lambda: self.sound.play("click"))
        self.effects = Effects(self.motion)
        self.toasts = Toasts(self.motion)


def countdown(remaining: Millis) -> str:
    """As a clock shows it, rounded up so that it never reads zero early."""
    minutes, seconds = divmod(ceil_div(max(0, remaining), SECOND), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def time_left(say: Locale, remaining: Millis) -> str:
    """For what may last days: its two largest units, or only one if that is in the tens."""
    days, hours, minutes = remaining // DAY, remaining % DAY // HOUR, remaining % HOUR // MINUTE
    if days:
        return say(
            "time.days" if hours and days < 10 else "time.whole_days", days=days, hours=hours
        )
    if hours:
        return say("time.hours" if hours < 10 else "time.whole_hours", hours=hours, minutes=minutes)
    return countdown(remaining)


def ordinal(say: Locale, place: int) -> str:
    ending = 0 if place % 100 in (11, 12, 13) or place % 10 > 3 else place % 10
    return say(f"ordinal.{ending}", number=place)


def percent(odds: Ppm) -> str:
    """Rare things get a decimal more, so that they do not read as nothing."""
    share = odds / PERCENT
    return f"{share:.2f}%" if share < 1 else f"{round(share, 1):g}%"


def abbreviated(amount: int) -> str:
    """At most five characters, so that it fits its counter."""
    for unit in ("", "K", "M", "B"):
        if amount < 10_000:
            return f"{amount}{unit}"
        amount //= 1000
    return f"{amount}T"
