"""What the sled finds in this chapter and in a later one, and what adds to it."""

from typing import NamedTuple

from pygame import FRect

from game.base.units import HOUR, MINUTE, SECOND, ceil_div
from game.content.economy import Currency
from game.content.meta.perks import Perk
from game.content.meta.welcome import Greeting
from game.core.world import World
from game.meta.greetings import haul_bonus
from game.meta.patrol import luck_odds, next_route_from, route
from game.meta.perks import perks
from game.ui.events.parts import draw_pill
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit, percent
from game.ui.kit.layout import Cutter, centred_row, inset, split
from game.ui.kit.widgets import Icon, Scroller, label_row
from game.ui.meta.parts import percentage, perk_in_words
from game.ui.meta.rooms import Room
from game.ui.pictures import perk_picture, reward_picture
from game.ui.stage import Stage

BOOST = Room.BOOSTS.picture(Greeting.NEWCOMER)

_LINE = 48
_FEWEST_LINES = 3
_LUCK_LINE = 54
_LUCKS_IN_A_LINE = 3
_MOST_NEWS = 2


class Rate(NamedTuple):
    item: str
    amount: int
    seconds: int


def multiplier(luck_percent: int) -> str:
    return f"×{luck_percent / 100:g}"


def span(kit: Kit, seconds: int) -> str:
    """Of a length that a table gives, which is seldom other than whole hours."""
    if seconds * SECOND < HOUR:
        return kit.say("patrol.minutes", minutes=f"{seconds * SECOND / MINUTE:.3g}")
    return kit.say("patrol.hours", hours=f"{round(seconds * SECOND / HOUR, 1):g}")


def _rates(world: World, chapter: int | None = None) -> list[Rate]:
    (coins, finds), cycle = route(world, chapter), world.content.tables.patrol.cycle_s
    hourly = [Rate(Currency.COIN, coins, HOUR // SECOND)] if coins else []
    return hourly + [Rate(row.item, 1, row.every * cycle) for row in finds]


def _news(world: World) -> tuple[int | None, list[Rate]]:
    chapter, rates = next_route_from(world), _rates(world)
    return chapter, [rate for rate in _rates(world, chapter) if rate not in rates]


class RouteBoard:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._kit = stage, stage.kit
        self._rates, self._lucks = Scroller(stage.kit, "rates"), Scroller(stage.kit, "lucks")

    def draw_rates(self, rect: FRect) -> None:
        stage, inside, rates = self._stage, Cutter(rect), self._stage.ask(_rates)
        self._draw_news(inside.bottom(60, 8))
        if not rates:
            stage.kit.canvas.paragraph(stage.kit.say("patrol.no_route"), theme.BODY, inside.rest)
            return
        lines = max(_FEWEST_LINES, ceil_div(len(rates), 2))
        with self._rates.view(inside.rest, lines * _LINE - 4) as top:
            strips = (FRect(rect.x, top + n * _LINE, rect.width, _LINE - 4) for n in range(lines))
            places = [place for strip in strips for place in split(strip, 2, 6)]
            for place in places[len(rates) :]:
                self._kit.canvas.plate(place, theme.PORTRAIT_WELL, 0.35)
            for place, rate in zip(places, rates, strict=False):
                self._draw_rate(place, rate)

    def draw_luck(self, rect: FRect) -> None:
        kit, odds = self._kit, self._stage.ask(luck_odds)
        kit.canvas.plate(rect, theme.GHOST_PANEL)
        kit.controls.add(Control("luck", rect, tooltip=kit.say("patrol.luck.means")))
        inside = Cutter(inset(rect, 12, 6))
        label_row(
            kit, (Icon("icons/clover"), kit.say("patrol.luck")), theme.AMOUNT, inside.top(26, 3)
        )
        lucks, across = sorted(odds.outcomes), _LUCKS_IN_A_LINE
        with self._lucks.view(inside.rest, ceil_div(len(lucks), across) * _LUCK_LINE - 4) as top:
            for index, luck in enumerate(lucks):
                y = top + index // across * _LUCK_LINE
                line = FRect(inside.rest.x, y, inside.rest.width, _LUCK_LINE - 4)
                place = centred_row(line, min(across, len(lucks)), 90, 6)[index % across]
                kit.canvas.plate(place, theme.MARKED_WELL if luck == lucks[-1] else theme.WELL)
                lines = Cutter(inset(place, 4))
                kit.canvas.text(multiplier(luck), theme.LABEL, lines.top(24))
                kit.canvas.text(percent(odds.share(luck)), theme.SMALL_CAPTION, lines.rest)

    def draw_bonuses(self, rect: FRect) -> None:
        """From the left, those that are in force."""
        stage, kit, row = self._stage, self._kit, Cutter(rect)
        bonuses = {}
        if perk := stage.ask(perks)[Perk.HAUL]:
            words = perk_in_words(stage, Perk.HAUL, perk)
            bonuses["perk"] = perk_picture(Perk.HAUL), percentage(perk), words
        if boost := stage.ask(haul_bonus):
            words = kit.say("patrol.boost", share=f"{boost}%")
            bonuses["boost"] = BOOST, f"{boost}%", words
        for name, (picture, share, tooltip) in bonuses.items():
            place = row.left(122, 8)
            draw_pill(kit, place, picture, f"+{share}")
            kit.controls.add(Control(f"bonus.{name}", place, tooltip=tooltip))

    def _draw_rate(self, rect: FRect, rate: Rate) -> None:
        kit, (icon, words), inside = self._kit, self._label(rate), Cutter(inset(rect, 6, 0))
        kit.canvas.plate(rect, theme.PORTRAIT_WELL)
        kit.canvas.icon(icon.name, inside.left(38, 8).center, 38)
        kit.canvas.text(words, theme.LABEL, inside.rest, "left")
        kit.controls.add(Control(f"rate.{rate.item}.{rate.seconds}", rect, tooltip=self._tip(rate)))

    def _draw_news(self, rect: FRect) -> None:
        kit, (chapter, rates) = self._kit, self._stage.ask(_news)
        kit.canvas.plate(rect, theme.NOTICE)
        inside = Cutter(inset(rect, 8, 4))
        if chapter is None:
            kit.canvas.paragraph(kit.say("patrol.best_route"), theme.CAPTION, inside.rest)
            return
        heading = Icon("icons/map"), kit.say("patrol.from_chapter", number=chapter)
        label_row(kit, heading, theme.SMALL_LABEL, inside.top(22))
        label = [part for rate in rates[:_MOST_NEWS] for part in self._label(rate)]
        more = [f"+{len(rates) - _MOST_NEWS}"] if len(rates) > _MOST_NEWS else []
        label_row(kit, [*label, *more], theme.CAPTION, inside.rest, 28)
        kit.controls.add(Control("later", rect, tooltip="\n".join(map(self._tip, rates))))

    def _words(self, rate: Rate) -> str:
        return self._kit.say("patrol.rate", amount=rate.amount, time=span(self._kit, rate.seconds))

    def _label(self, rate: Rate) -> tuple[Icon, str]:
        return Icon(reward_picture(self._stage.game.content, rate.item)), self._words(rate)

    def _tip(self, rate: Rate) -> str:
        name, time = self._stage.name_of(rate.item), span(self._kit, rate.seconds)
        return self._kit.say("patrol.rate.means", name=name, amount=rate.amount, time=time)
