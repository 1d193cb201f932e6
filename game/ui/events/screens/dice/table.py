"""The middle of the board: the die, the tickets, the bets and the button that rolls."""

from functools import partial

from pygame import FRect

from game.base.refusal import Refusal
from game.liveops.mechanics.dice import Dice
from game.ui.events.screen import EventScreen
from game.ui.events.screens.dice import look
from game.ui.events.screens.dice.die import draw_die
from game.ui.events.screens.dice.roller import Roller
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import abbreviated
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.widgets import Icon, button


class Table:
    def __init__(self, screen: EventScreen[Dice], roller: Roller, ticket: str) -> None:
        self._screen, self._kit, self._roller, self._ticket = screen, screen.kit, roller, ticket
        self.shows_odds = False
        self._pressed = False

    def toggle_odds(self) -> None:
        self.shows_odds = not self.shows_odds

    def let_go(self) -> None:
        self._pressed = False

    def draw(self, rect: FRect) -> None:
        inside, throw = Cutter(rect), self._roller.throw
        self._draw_bets(Cutter(inside.bottom(42, 10)))
        mat = inside.left(196, 18)
        self._draw_roll(inside.bottom(76, 10))
        self._draw_odds_button(inside.right(92, 10))
        self._draw_tickets(inside.rest)
        draw_die(self._kit, mat, self._roller.pips, throw.tumble.progress if throw else 1)

    def _press(self) -> bool:
        is_a_repeat = self._pressed and self._kit.controls.is_held("roll")
        self._pressed = True
        return self._roller.roll_on() if is_a_repeat else self._roller.roll()

    def _draw_roll(self, rect: FRect) -> None:
        kit, live, roller = self._kit, self._screen.live, self._roller
        cost = live.rules.cost * roller.bet
        if roller.throw:  # The last prize must not grey it before the pawn has landed.
            is_open = live.tickets >= cost
        else:
            is_open = not isinstance(self._screen.stage.preview(roller.command), Refusal)
        label = kit.say("dice.roll"), Icon(self._ticket), str(cost)
        style, tooltip = look.ROLL if is_open else look.NO_ROLL, kit.say("dice.roll.tip")
        button(kit, "roll", rect, label, self._press, style, tooltip=tooltip, repeats=True)

    def _draw_tickets(self, rect: FRect) -> None:
        kit, pill = self._kit, centred(rect.center, rect.width - 12, 42).move(6, 0)
        kit.controls.add(Control("tickets", rect, tooltip=kit.say("dice.tickets.tip")))
        kit.canvas.plate(pill, theme.PILL)
        count = abbreviated(self._screen.live.tickets)
        kit.canvas.text(count, theme.COUNTER, inset(pill, 22, 0).move(14, -1))
        kit.canvas.icon(self._ticket, (pill.left + 10, pill.centery), 56)

    def _draw_odds_button(self, rect: FRect) -> None:
        kit, style = self._kit, theme.BLUE if self.shows_odds else theme.CREAM
        place, tooltip = centred(rect.center, rect.width, 42), kit.say("dice.odds.tip")
        button(kit, "odds", place, kit.say("dice.odds"), self.toggle_odds, style, tooltip=tooltip)

    def _draw_bets(self, row: Cutter) -> None:
        kit, roller, rules = self._kit, self._roller, self._screen.live.rules
        kit.controls.add(Control("bets", FRect(row.rest), on_step=roller.step_bet))
        kit.canvas.text(kit.say("dice.bet"), theme.ON_PICTURE, row.left(56, 4))
        places = centred_row(row.rest, len(rules.bets), 90, 5)
        for place, bet in zip(places, sorted(rules.bets), strict=True):
            is_within_means = bet * rules.cost <= self._screen.live.tickets
            other = theme.CREAM if is_within_means else theme.GREY
            style = theme.ORANGE if bet == roller.bet else other
            tooltip = kit.say("dice.bet.tip", count=bet * rules.cost, bet=bet)
            choose = partial(setattr, roller, "bet", bet)
            button(kit, f"bet.{bet}", place, f"×{bet}", choose, style, tooltip=tooltip, icon_size=1)
