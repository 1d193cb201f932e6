"""What the pet beside the board does. A skill that is ready waits until it can be of use."""

from collections.abc import Callable
from typing import NamedTuple

from game.base.grid import Cell
from game.base.rows import grouped
from game.content.economy import Currency
from game.content.liveops.activities import Deed
from game.content.meta.companions import SkillRow, Trick
from game.core.board.gifts import award
from game.core.board.skipping import Skipping, wait_of
from game.core.board.state import MAIN, Piece, new_piece
from game.core.economy.events import Cause
from game.core.economy.wallet import earn
from game.core.event import Event
from game.core.meta.events import TrickDone
from game.core.orders.demand import lacking, units_lacking
from game.core.production.events import Produced
from game.core.world import World
from game.meta.companions import active_companion, level_of
from game.meta.events import Lifted, Unbubbled


class Skill(NamedTuple):
    row: SkillRow
    every: int
    power: int


class _Effect(NamedTuple):
    cell: Cell | None = None
    amount: int = 0


def skill_at(row: SkillRow, level: int) -> Skill:
    """The skill at this level of the pet. Below its first level, as it will be then."""
    steps = max(0, level - row.from_level)
    return Skill(
        row, max(1, row.every - steps * row.every_step), row.power + steps * row.power_step
    )


def skills_in_play(world: World) -> list[Skill]:
    if (pet := active_companion(world)) is None:
        return []
    level, rows = level_of(world, pet.id), world.content.meta.skills[pet.id]
    return [skill_at(row, level) for row in rows if row.from_level <= level]


def skills_by_deed(world: World) -> dict[Deed, list[Skill]]:
    return grouped(skills_in_play(world), lambda skill: skill.row.deed)


def charge_of(world: World, skill: Skill) -> int:
    return min(skill.every, world.state.meta.pets.charges.get(skill.row.trick, 0))


def charge_skills(world: World, skills: list[Skill], amount: int, cause: Event) -> None:
    """Charges the skills by so many deeds, and lets each full one do its trick if it can."""
    charges = world.state.meta.pets.charges
    for row, every, power in skills:
        charge = charges[row.trick] = min(every, charges.get(row.trick, 0) + amount)
        if charge == every and (effect := _TRICKS[row.trick](world, power, cause)):
            charges[row.trick] = 0
            world.emit(TrickDone(row.companion, row.trick, *effect))


def _give(currency: Currency) -> Callable[[World, int, Event], _Effect]:
    def give(world: World, power: int, _cause: Event) -> _Effect:
        earn(world, currency, power, Cause.COMPANION)
        return _Effect(amount=power)

    return give


def _fetch(world: World, power: int, _cause: Event) -> _Effect | None:
    """The best piece within its power that goes into an order."""
    content, useful = world.content, []
    for wish in sorted(lacking(world)):
        gap = min(units_lacking(world, content.pieces[wish].chain), content.units_of(wish))
        fitting = (row for row in content.chain_of(wish) if content.units_of(row.id) <= gap)
        useful += [row for row in fitting if 0 < row.equiv_energy <= power]
    if not useful:
        return None
    cell = world.main_board.first_empty()
    award(world, max(useful, key=lambda row: row.equiv_energy).id, cell, Cause.COMPANION)
    return _Effect(cell)


def _drop_within(world: World, power: int, cause: Event) -> Produced | None:
    """The drop that set the trick off, if it is within its power, still there and no converter."""
    if not isinstance(cause, Produced) or cause.board != MAIN:
        return None
    piece = world.main_board.pieces.get(cause.cell)
    is_there = piece is not None and piece.id == cause.piece and piece.charge is None
    return cause if is_there and world.content.pieces[cause.piece].level <= power else None


def _twin(world: World, power: int, cause: Event) -> _Effect | None:
    drop = _drop_within(world, power, cause)
    if drop is None or (cell := world.main_board.nearest_empty(drop.cell)) is None:
        return None
    award(world, drop.piece, cell, Cause.COMPANION)
    return _Effect(cell)


def _lift(world: World, power: int, cause: Event) -> _Effect | None:
    """Never a drop that an order wants as it is."""
    drop = _drop_within(world, power, cause)
    if drop is None or (higher := world.content.merges_into.get(drop.piece)) is None:
        return None
    if any(drop.piece in order.pieces for order in world.state.orders.open):
        return None
    world.main_board.pieces[drop.cell] = new_piece(world.content, higher, drop.energy)
    world.emit(Lifted(MAIN, drop.cell, higher, drop.piece))
    return _Effect(drop.cell)


def _end_wait(suits: Callable[[Piece], object]) -> Callable[[World, int, Event], _Effect | None]:
    def end(world: World, power: int, _cause: Event) -> _Effect | None:
        """The dearest within its power."""
        pieces = (pair for pair in world.main_board.free_pieces() if suits(pair[1]))
        waits = ((wait_of(world, piece), cell) for cell, piece in pieces)
        options = [(wait.gems, cell) for wait, cell in waits if wait and wait.gems <= power]
        if not options:
            return None
        Skipping(world.main_board, cell := max(options)[1], 0).apply(world)
        return _Effect(cell)

    return end


def _pop(world: World, power: int, _cause: Event) -> _Effect | None:
    for cell, piece in world.main_board.occupied():
        if piece.bursts_at is not None and world.content.pieces[piece.id].gems <= power:
            piece.bursts_at = None
            world.emit(Unbubbled(MAIN, cell, piece.id))
            return _Effect(cell)
    return None


_TRICKS: dict[Trick, Callable[[World, int, Event], _Effect | None]] = {
    Trick.FETCH: _fetch,
    Trick.FORAGE: _give(Currency.ENERGY),
    Trick.TWIN: _twin,
    Trick.LIFT: _lift,
    Trick.WAKE: _end_wait(lambda piece: piece.charge),
    Trick.TIP: _give(Currency.COIN),
    Trick.POP: _pop,
    Trick.UNLOCK: _end_wait(lambda piece: piece.chest),
}
