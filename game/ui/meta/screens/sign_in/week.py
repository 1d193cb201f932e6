"""A round of a sign-in as an open book, with a host beside it. Any room can hold one."""

from functools import partial

from pygame import FRect

from game.base.refusal import Refusal
from game.base.units import ceil_div
from game.content.dialogue import Mood
from game.content.economy import Currency
from game.content.meta.welcome import Book, SignInRow
from game.core.event import Event
from game.core.meta.events import SignedIn
from game.meta.friends import level_with
from game.meta.sign_in import MakeUp, Page, SignIn, open_page, tomorrows_day
from game.ui.events.parts import draw_chips
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset, split, stack
from game.ui.kit.widgets import Icon, button
from game.ui.meta.parts import draw_notice
from game.ui.meta.screens.sign_in.day import Slam, Standing, draw_day, draw_stamp, standing_of
from game.ui.pictures import GUIDE, friend_picture
from game.ui.popups.paying import price_button
from game.ui.popups.shortfall import buy_or_offer
from game.ui.stage import Stage

_PAGES = "meta/sign_in/pages"
_HOSTS = {Book.VALLEY: GUIDE, Book.FRIENDS: "ilse"}
_SIGNS = {Book.VALLEY: "meta/sign_in/stamper", Book.FRIENDS: "meta/teatime/icon"}
_DESK_WIDTH = 226
_ABREAST = 2


class SignInWeek:
    """Its room hands it every event, and flies the prizes itself."""

    def __init__(self, stage: Stage, book: Book) -> None:
        self._stage, self._kit, self._book = stage, stage.kit, book
        self._slams: dict[int, Slam] = {}

    @property
    def page(self) -> Refusal | Page:
        stage, book = self._stage, self._book
        return stage.recall((open_page, book), lambda: open_page(stage.game.world, book))

    @property
    def is_due(self) -> bool:
        return not isinstance(self._stage.preview(SignIn(self._book)), Refusal)

    def sign(self) -> None:
        self._stage.attempt(SignIn(self._book))

    def show(self, event: Event) -> None:
        if isinstance(event, SignedIn) and event.book is self._book:
            self._slams[event.day] = Slam(self._kit)

    def draw(self, rect: FRect) -> None:
        if isinstance(page := self.page, Refusal):
            draw_notice(self._stage, rect, "icons/lock", self._stage.reason(page))
            return
        inside = Cutter(rect)
        self._draw_desk(inside.right(_DESK_WIDTH, 12), page)
        self._kit.canvas.picture(_PAGES, inside.rest)
        places = _places(inset(inside.rest, 38, 30).move(0, -7), len(page.days))
        days = list(zip(places, page.days, strict=True))
        for place, row in days:
            self._draw_day(place, page, row)
        for place, row in days:
            if slam := self._slams.get(row.day):
                slam.draw(place)

    def _draw_day(self, rect: FRect, page: Page, row: SignInRow) -> None:
        stage, kit, standing = self._stage, self._kit, standing_of(page, row)
        slam = self._slams.get(row.day)
        rect = rect.move(0, slam.jolt) if slam else rect
        if slam and not slam.has_landed:
            standing = Standing.TODAY if row.day == page.today else Standing.MISSED
        foot = draw_day(stage, rect, row, standing, grand=row is page.days[-1])
        tooltip = stage.describe(row.rewards)
        if row.make_up_gems is None and standing is not Standing.SIGNED:
            tooltip += f"\n{kit.say('sign_in.no_make_up')}"
        sign = self.sign if standing is Standing.TODAY and self.is_due else None
        kit.controls.add(Control(f"day.{row.day}", rect, sign, tooltip))
        if standing is Standing.SIGNED:
            draw_stamp(kit, rect, row.day)
        elif standing is Standing.MISSED and row.make_up_gems is not None:
            ask = partial(self._make_up, row.day, row.make_up_gems)
            verb = kit.say("sign_in.make_up")
            price_button(stage, f"make_up.{row.day}", foot, row.make_up_gems, ask, verb)

    def _make_up(self, day: int, gems: int) -> None:
        command, cost = MakeUp(day, self._book), {str(Currency.GEM): gems}
        buy_or_offer(self._stage, command, cost, "meta/sign_in/stamp", "sign_in.make_up", day=day)

    def _draw_desk(self, rect: FRect, page: Page) -> None:
        kit = self._kit
        kit.canvas.plate(rect, theme.CARD if page.is_signed else theme.READY_CARD)
        inside = Cutter(inset(rect, 12).move(0, -2))
        if page.is_signed:
            self._draw_tomorrow(inside.bottom(96, 6), page)
        else:
            label = Icon(_SIGNS[self._book]), kit.say(f"sign_in.{self._book}.sign")
            button(kit, "claim", inside.bottom(64, 6), label, self.sign, beckons=True, icon_size=40)
        host, mood = _HOSTS[self._book], Mood.HAPPY if page.is_signed else Mood.NEUTRAL
        face = friend_picture(host, level_with(self._stage.game.world, host), mood)
        well = inside.top(rect.height * 0.36, 6)
        kit.canvas.plate(well, theme.PORTRAIT_WELL)
        kit.canvas.icon(face, well.move(0, -1).center, well.height)
        kit.canvas.paragraph(kit.say(self._remark(page)), theme.BODY, inside.rest)

    def _remark(self, page: Page) -> str:
        if not page.is_signed:
            return f"sign_in.{self._book}.invite"
        if any(standing_of(page, row) is Standing.MISSED for row in page.days):
            return "sign_in.missed"
        return "sign_in.last" if page.today >= len(page.days) else f"sign_in.{self._book}.thanks"

    def _draw_tomorrow(self, rect: FRect, page: Page) -> None:
        stage, kit, state = self._stage, self._kit, self._stage.game.state
        kit.canvas.plate(rect, theme.MARKED_WELL)
        inside = Cutter(inset(rect, 8, 5))
        wait = stage.time_until(state.next_midnight)
        kit.canvas.text(kit.say("sign_in.next", time=wait), theme.CAPTION, inside.top(26))
        row = tomorrows_day(stage.game.world, self._book, page)
        draw_chips(stage, "tomorrow", inside.rest, row.rewards)


def _places(rect: FRect, count: int) -> list[FRect]:
    """Down the left page and then the right. A day that is left alone in a line fills it."""
    on_left = ceil_div(count, 2)
    places = []
    for leaf, days in zip(split(rect, 2, 40), (on_left, count - on_left), strict=True):
        for number, line in enumerate(stack(leaf, ceil_div(days, _ABREAST), 10, 200)):
            places += split(line, min(_ABREAST, days - number * _ABREAST), 10)
    return places
