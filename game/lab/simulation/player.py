"""One bot's days: it comes when its persona would, plays the real rules, and leaves."""

from bisect import bisect_right
from copy import deepcopy
from typing import NamedTuple

from game.base.chance import Odds, scatter
from game.base.refusal import Reason, Refusal
from game.base.units import CERTAIN, DAY, HOUR, MINUTE, SECOND, Millis, Ppm
from game.content.content import Content
from game.content.economy import Currency
from game.content.lab import PersonaRow
from game.content.rulebook import TablesBySeed
from game.core.board.tapping import Tap
from game.core.state import GameState
from game.engine.buying import BuyProduct
from game.engine.game import Game
from game.engine.new_game import new_game
from game.engine.reconcile import reconcile
from game.lab.bot import Bot
from game.lab.bot.outlook import Outlook
from game.lab.bot.style import style_of
from game.lab.simulation.diary import Diary, Ending
from game.lab.simulation.recorder import Recorder

_BUDGET_DAYS = 30
_GOLDEN_STEP: Ppm = 381_967


class Job(NamedTuple):
    """With the tables, all that a diary depends on."""

    seed: int
    days: int
    start: Millis
    persona: str | None = None
    """None to draw one by the seed, so that a seed alone brings a player back."""
    preset: GameState | None = None


def play(tables: TablesBySeed, job: Job) -> Diary:
    content = tables.for_seed(job.seed)
    persona = persona_of(content, job)
    diary = Diary(job.seed, persona.id, content.groups)
    player = Player(_open_game(content, job), persona, diary)
    for day in range(job.days):
        player.live_a_day(day)
    player.leave()
    return diary


def persona_of(content: Content, job: Job) -> PersonaRow:
    """Seeds step round the weights by the golden ratio, so that even a few give a fair mix."""
    rows = {row.id: row for row in content.tables.personas}
    if job.persona:
        return rows[job.persona]
    odds = Odds({row.id: row.weight for row in rows.values()})
    place = job.seed * _GOLDEN_STEP % CERTAIN * odds.total // CERTAIN
    return rows[odds.outcomes[bisect_right(odds.bounds, place)]]


def _open_game(content: Content, job: Job) -> Game:
    if job.preset is None:
        return new_game(content, job.seed, job.start)
    state = deepcopy(job.preset)
    state.chance.seed = job.seed
    state.move_to(job.start)
    reconcile(content, state)
    return Game(content, state)


class Player:
    def __init__(self, game: Game, persona: PersonaRow, diary: Diary) -> None:
        self._game, self._state, self._persona = game, game.state, persona
        self._recorder = Recorder(game.world, diary)
        self._style = style_of(persona)
        self._bot, self._start = Bot(game, self._style), game.state.now

    def live_a_day(self, day: int) -> None:
        self._add_cents(self._persona.budget_cents // _BUDGET_DAYS)
        dawn = self._start + day * DAY
        for moment in self._visiting_times(day):
            self._stay_away_until(dawn + moment)
            self._visit(until=dawn + DAY)
        self._stay_away_until(dawn + DAY)
        self._recorder.end_day()

    def leave(self) -> None:
        self._recorder.close()

    def _visiting_times(self, day: int) -> list[Millis]:
        """One in the first half of each equal part of the waking hours. The first is at once."""
        persona, seed = self._persona, self._state.chance.seed
        part = persona.waking_hours * HOUR // persona.visits
        numbers = range(day * persona.visits, (day + 1) * persona.visits)
        delays = [number and scatter((seed << 20) + number, part // 2) for number in numbers]
        return [index * part + delay for index, delay in enumerate(delays)]

    def _stay_away_until(self, moment: Millis) -> None:
        self._pass_time(max(0, moment - self._state.now), away=True)

    def _pass_time(self, duration: Millis, *, away: bool = False) -> None:
        if events := self._game.advance(duration, away=away):
            self._recorder.note(events)
            self._bot.see(events)

    def _visit(self, until: Millis) -> None:
        state, pace = self._state, self._persona.pace_ms
        arrived, commands, ending = state.now, 0, Ending.OUT_OF_TIME
        leaves_at = min(until, arrived + self._persona.most_minutes * MINUTE)
        self._recorder.begin_visit()
        while state.now + pace <= leaves_at:
            if played := self._bot.play():
                command, events = played
                commands += 1
                self._recorder.note(events)
                if type(command) is BuyProduct:
                    self._pay(self._game.content.catalogue[command.product].cents)
                self._pass_time(pace)
            elif wait := self._worthwhile_wait():
                self._pass_time(min(wait, leaves_at - state.now))
            else:
                ending = self._obstacle()
                break
        self._recorder.end_visit(state.now - arrived, commands, ending)

    def _pay(self, cents: int) -> None:
        self._add_cents(-cents)
        self._recorder.note_purchase(cents)

    def _add_cents(self, cents: int) -> None:
        self._style = self._style._replace(cents=self._style.cents + cents)
        self._bot.restyle(self._style)

    def _worthwhile_wait(self) -> Millis | None:
        if self._obstacle() is Ending.NO_ENERGY:
            return None
        wait = self._game.time_to_next_timer()
        return wait if wait and wait <= self._persona.patience_s * SECOND else None

    def _obstacle(self) -> Ending:
        if not self._game.world.main_board.room:
            return Ending.BOARD_FULL
        generators = Outlook(self._game.world, self._style).useful_generators()
        plans = (self._game.check(Tap(cell)) for cell, _ in generators)
        reasons = {plan.reason for plan in plans if isinstance(plan, Refusal)}
        if Reason.NO_ENERGY in reasons or not self._state.wallet[Currency.ENERGY]:
            return Ending.NO_ENERGY
        return Ending.RECHARGING if reasons else Ending.NOTHING_TO_DO
