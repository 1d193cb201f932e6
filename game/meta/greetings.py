"""The boosts for a newcomer and for a player who comes back. Each waits until it is lit."""

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.base.units import SECOND
from game.content.features import Feature
from game.content.meta.welcome import Greeting, GreetingRow
from game.core.meta.state import Glow
from game.core.unlocks import bar_on, is_open
from game.core.world import World
from game.meta.chores import deal, pay_off
from game.meta.events import GlowLit


def is_just_back(world: World) -> bool:
    """True of a player who is back from a long absence, and has not played since."""
    last = world.state.meta.greetings.last_played
    return last is not None and world.state.now - last >= world.content.meta.long_absence


def note_play(world: World) -> None:
    greetings = world.state.meta.greetings
    if is_just_back(world):
        greetings.has_returned = True
    greetings.last_played = world.state.now


def earned_greetings(world: World) -> list[GreetingRow]:
    """The boosts that wait to be lit, the returner's first."""
    greetings, rows = world.state.meta.greetings, world.content.meta.greetings
    earned = {
        Greeting.RETURNER: greetings.has_returned or is_just_back(world),
        Greeting.NEWCOMER: not greetings.newcomer_lit,
    }
    return [rows[kind] for kind in earned if earned[kind] and kind in rows]


def burning(world: World) -> tuple[Glow, GreetingRow] | None:
    """The boost that is in effect, with its row."""
    glow = world.state.meta.greetings.glow
    if glow is None or glow.until <= world.state.now:
        return None
    row = world.content.meta.greetings.get(glow.greeting)
    return (glow, row) if row and is_open(world, Feature.WELCOME_BOOSTS) else None


def haul_bonus(world: World) -> int:
    """The percentage that the next haul would get."""
    lit = burning(world)
    return lit[1].haul_percent if lit and lit[0].hauls < lit[1].hauls else 0


def use_haul_bonus(world: World) -> None:
    if haul_bonus(world) and (lit := burning(world)):
        lit[0].hauls += 1


def use_haste(world: World) -> int:
    """The percentage for a rest that begins now."""
    if (lit := burning(world)) is None:
        return 0
    glow, row = lit
    if row.rests is not None and glow.rests >= row.rests:
        return 0
    glow.rests += 1
    return row.haste_percent


@record
class Lighting:
    row: GreetingRow

    def apply(self, world: World) -> None:
        row, greetings = self.row, world.state.meta.greetings
        note_play(world)
        if row.id is Greeting.NEWCOMER:
            greetings.newcomer_lit = True
        else:
            greetings.has_returned = False
        greetings.glow = Glow(row.id, world.state.now + row.duration_s * SECOND)
        world.emit(GlowLit(row.id))
        if row.chores:
            pay_off(world, row.chores)
            deal(world, world.content.meta.chore_lists[row.chores], greetings.glow.until)


@record
class Kindle:
    """Lights the boost that is on offer, the returner's first. One burns at a time."""

    def check(self, world: World) -> Refusal | Lighting:
        if barred := bar_on(world, Feature.WELCOME_BOOSTS):
            return barred
        if not (earned := earned_greetings(world)):
            return Refusal(Reason.NOTHING_TO_CLAIM)
        if lit := burning(world):
            return Refusal(Reason.TOO_SOON, lit[0].until - world.state.now)
        return Lighting(earned[0])
