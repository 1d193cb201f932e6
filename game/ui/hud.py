"""The level and the three counters along the top of every page."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect, Vector2
from pygame.typing import Point

from game.content.economy import Currency, Rewards
from game.core.economy.wallet import time_to_next_energy
from game.core.popups import rewards_told_by
from game.core.story.levels import level_cost
from game.engine.game import Game
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.effects import GLINTS
from game.ui.kit.kit import Kit, abbreviated, countdown
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.motion import hump
from game.ui.kit.widgets import Icon, bar, button, icon_button
from game.ui.pictures import item_picture

_WIDEST = 1440
_PILLS = {Currency.ENERGY: (-268, 200), Currency.COIN: (-36, 150), Currency.GEM: (146, 156)}
"""Each counter's left edge, from the middle of the window, and its width."""
_BUTTON_ROOM = {Currency.ENERGY: 66, Currency.GEM: 22}
_ICON = 50
_FLIGHT_STAGGER = 0.06


def flying_count(amount: int) -> int:
    most = theme.FLYING_COINS[-1][1]
    return min(amount, next((n for limit, n in theme.FLYING_COINS if amount <= limit), most))


class Hud:
    """Counters lag behind the wallet by whatever is still flying towards them."""

    def __init__(self, kit: Kit, game: Game) -> None:
        self._kit, self._game = kit, game
        self._secret: Rewards = {}
        self.shown = {currency: float(self._arrived(currency)) for currency in Currency}
        self.at_rest = self._numbers
        """The numbers on which the counters last stopped."""
        self._level = game.state.story.level
        self._progress = float(game.state.story.progress)
        self._bumps = {currency: kit.motion.tween(0, hump) for currency in Currency}

    @property
    def rect(self) -> FRect:
        bounds = self._kit.canvas.bounds
        width = min(bounds.width, _WIDEST) - 2 * theme.GAP
        return centred((bounds.centerx, theme.HUD_HEIGHT / 2 - 2), width, 52)

    @property
    def reading(self) -> Hashable:
        """It changes whenever the counters look different."""
        return self._numbers, self._level, self._progress, *self._bumps.values()

    @property
    def _numbers(self) -> tuple[int, ...]:
        return tuple(map(round, self.shown.values()))

    def anchor(self, currency: Currency) -> Vector2:
        return Vector2(self._pill(currency).midleft) + Vector2(6, 0)

    def collect(self, currency: Currency, amount: int, start: Point, delay: float = 0) -> None:
        count = flying_count(amount)
        for index in range(count):
            self._kit.effects.fly(
                item_picture(currency),
                start,
                self.anchor(currency),
                38,
                delay=delay + index * _FLIGHT_STAGGER,
                worth=(amount + index) // count,
                on_landing=partial(self._land, currency),
            )

    def update(self, *, hold_level: bool, secret: Rewards) -> None:
        """`hold_level` keeps a level-up a surprise until the build that earned it has been seen."""
        motion, story = self._kit.motion, self._game.state.story
        self._secret = secret
        arrived = tuple(map(self._arrived, self.shown))
        for (currency, shown), amount in zip(self.shown.items(), arrived, strict=True):
            self.shown[currency] = motion.approach(shown, amount, 16)
        if self._numbers == arrived and not self._kit.effects.flights:
            self.at_rest = arrived
        if not hold_level:
            self._level = story.level
            self._progress = motion.approach(self._progress, story.progress, 7)

    def draw(
        self,
        on_level: Callable[[], None],
        on_energy: Callable[[], None],
        on_gems: Callable[[], None] | None,
        on_settings: Callable[[], None],
    ) -> FRect:
        """Returns the room left of the settings button, for the page's own button."""
        kit, strip = self._kit, Cutter(self.rect)
        self._draw_level(strip.left(280), on_level)
        for currency in _PILLS:
            self._draw_counter(currency)
        energy = self._pill(Currency.ENERGY)
        plus = (energy.right - 20, energy.centery - 1)
        icon_button(kit, "energy", plus, 32, "icons/plus", on_energy, kit.say("tip.more_energy"))
        if on_gems:
            plus = (self._pill(Currency.GEM).right - 20, energy.centery - 1)
            icon_button(kit, "gems", plus, 32, "icons/plus", on_gems, kit.say("tip.more_gems"))
        if (wait := time_to_next_energy(self._game.world)) is not None:
            timer = FRect(energy.right - 86, energy.y, 46, energy.height - 2)
            kit.canvas.text(countdown(wait), theme.SMALL_LABEL, timer, "right")
        button(
            kit,
            "settings",
            strip.right(56, 10),
            [Icon("icons/gear")],
            on_settings,
            theme.CREAM,
            tooltip=kit.say("settings.title"),
            icon_size=38,
        )
        return strip.rest

    def _pill(self, currency: Currency) -> FRect:
        (left, width), strip = _PILLS[currency], self.rect
        return FRect(strip.centerx + left, strip.centery - 22, width, 40)

    def _arrived(self, currency: Currency) -> int:
        state, picture = self._game.state, item_picture(currency)
        flying = sum(f.worth for f in self._kit.effects.flights if f.picture == picture)
        told = (rewards_told_by(self._game.content, popup) for popup in state.popups)
        unannounced = sum(rewards.get(currency, 0) for rewards in (*told, self._secret))
        return max(0, state.wallet[currency] - flying - unannounced)

    def _land(self, currency: Currency) -> None:
        self._bumps[currency] = self._kit.motion.tween(0.18, hump)
        self._kit.sound.play(currency.lower())
        self._kit.effects.spray(GLINTS, self.anchor(currency))

    def _draw_counter(self, currency: Currency) -> None:
        kit, pill = self._kit, self._pill(currency)
        kit.canvas.plate(pill, theme.PILL)
        kit.controls.add(Control(currency, pill, tooltip=kit.say(f"tip.{currency}")))
        number = Cutter(inset(pill, 14, 0).move(0, -1))
        number.left(22)
        number.right(_BUTTON_ROOM.get(currency, 0))
        kit.canvas.text(
            abbreviated(round(self.shown[currency])), theme.COUNTER, number.rest, "left"
        )
        zoom = 1 + 0.22 * self._bumps[currency].value
        kit.canvas.icon(item_picture(currency), self.anchor(currency), _ICON, zoom)

    def _draw_level(self, rect: FRect, on_click: Callable[[], None]) -> None:
        kit, cost = self._kit, level_cost(self._game.world, self._level)
        tooltip = kit.say(f"tip.level.{self._game.state.story.mode}")
        has_next = self._game.state.story.level + 1 in self._game.content.story.levels
        kit.controls.add(Control("level", rect, on_click if has_next else None, tooltip))
        frame = FRect(rect.x + 30, rect.centery - 19, rect.width - 50, 36)
        kit.canvas.plate(frame, theme.PILL)
        track = FRect(frame.x + 26, frame.y + 6, frame.width - 33, 22)
        if self._level + 1 in self._game.content.story.levels:
            bar(kit, track, self._progress / cost, f"{round(self._progress)} / {cost}")
        else:
            bar(kit, track, 1, kit.say("level.top"), theme.GOLD_FILL)
        star = centred((rect.x + 30, rect.centery - 1), 64)
        kit.canvas.icon("icons/star", star.center, star.width)
        kit.canvas.text(str(self._level), theme.ON_STAR, inset(star, 12).move(0, 2))
