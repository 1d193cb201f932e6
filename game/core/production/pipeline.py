"""The stages of a tap, in their order. The first that offers a drop decides it.

The patch, DDA's direction and DownLevel only read, so they come before the energy check.
The model, SpecialLucky, Lucky and the draw come after it.
"""

from game.base.grid import Cell
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.base.units import CERTAIN
from game.content.economy import Currency
from game.core.board.recharging import use_taps
from game.core.board.state import Board, Charge, new_piece
from game.core.economy.events import Cause
from game.core.economy.wallet import shortfall, spend
from game.core.production import boost, dda, down_level, draw, lucky, patch, special_lucky
from game.core.production.events import DropStage, Produced
from game.core.production.explaining import explain
from game.core.production.landing import landing_cell
from game.core.production.model.stage import consult
from game.core.production.turn import Drop, Turn
from game.core.world import World


def _begin(world: World, board: Board, generator: str, taps: int) -> tuple[Turn, Drop | None]:
    """The turn, and its drop if that is settled already."""
    row = world.content.generators[generator]
    lift = boost.lift_of(world, row, taps)
    turn = Turn(world, board, row, world.content.lanes[generator], taps, lift)
    if patched := patch.offer(turn):
        return turn, patched
    dda.steer(turn)
    return turn, down_level.offer(turn, turn.lanes.main.chain)


@record
class Production:
    turn: Turn
    cell: Cell
    charge: Charge
    settled: Drop | None
    landing: Cell | None = None
    """None to follow the generator's own rule."""

    def apply(self, world: World) -> None:
        turn, luck = self.turn, lucky.row_of(self.turn)
        model = consult(turn, world.content.predictor) if world.content.predictor else None
        drop = (
            self.settled
            or (model and model.roll())
            or special_lucky.offer(turn)
            or (luck and lucky.roll(turn, luck))
            or draw.roll(turn)
        )
        if world.explanations is not None:
            world.explanations.drops.append(explain(turn, self.cell, drop, model))
        if model:
            model.remember(drop)
        if turn.direction:
            dda.remember(turn, drop)
            special_lucky.remember(turn, drop)
        if luck:
            lucky.remember(turn, drop)
        patch.remember(turn, drop)
        draw.remember(turn, drop)
        self._deliver(world, drop)

    def _deliver(self, world: World, drop: Drop) -> None:
        turn, board, energy = self.turn, self.turn.board, boost.price_of(self.turn, drop.lift)
        cell = self.landing or landing_cell(turn, self.cell, drop.piece)
        spend(world, Currency.ENERGY, energy, Cause.PRODUCE)
        board.pieces[cell] = new_piece(world.content, drop.piece, energy)
        world.emit(
            Produced(
                board.id,
                cell,
                drop.piece,
                source=self.cell,
                generator=turn.generator.id,
                stage=drop.stage,
                odds_ppm=drop.odds,
                direction=turn.direction,
                boost=1 << drop.lift,
                energy=energy,
            )
        )
        use_taps(world, board, self.cell, self.charge, boost.uses_of(turn.generator, drop.lift))
        if turn.direction:
            dda.end_record_once_met(world)


def plan_production(
    world: World, board: Board, cell: Cell, charge: Charge, landing: Cell | None = None
) -> Refusal | Production:
    if charge.ready_at is not None:
        return Refusal(Reason.RECHARGING, charge.ready_at - world.state.now)
    if not board.room:
        return Refusal(Reason.BOARD_FULL)
    turn, settled = _begin(world, board, board.pieces[cell].id, charge.taps)
    price = boost.price_of(turn, settled.lift if settled else turn.lift)
    return shortfall(world, Currency.ENERGY, price) or Production(
        turn, cell, charge, settled, landing
    )


@record
class Forecast:
    energy: int
    """The most that the tap could cost."""
    drops: list[Drop]
    """Their odds add up to certainty, give or take rounding."""


def next_turn(world: World, generator: str, charge: Charge | None) -> tuple[Turn, Drop | None]:
    """The next tap on the main board, not yet played. With no charge, the generator is full."""
    taps = charge.taps if charge and charge.taps else world.content.generators[generator].taps
    return _begin(world, world.main_board, generator, taps)


def forecast(world: World, generator: str, charge: Charge | None = None) -> Forecast:
    """What the next tap could drop, with the true odds. It changes nothing."""
    turn, settled = next_turn(world, generator, charge)
    if settled:
        return Forecast(boost.price_of(turn, settled.lift), [settled])
    model = consult(turn, world.content.predictor) if world.content.predictor else None
    chosen, left = model.prospects() if model else ([], CERTAIN)
    later = _prospects_after_the_model(turn) if left else []
    drops = chosen + [drop._replace(odds=drop.odds * left // CERTAIN) for drop in later]
    lift = drops[0].lift if drops[0].stage is DropStage.SPECIAL_LUCKY else turn.lift
    return Forecast(boost.price_of(turn, lift), drops)


def _prospects_after_the_model(turn: Turn) -> list[Drop]:
    if special := special_lucky.offer(turn):
        return [special]
    luck = lucky.row_of(turn)
    rare = lucky.prospects(turn, luck) if luck else []
    certain = any(drop.stage is DropStage.PITY for drop in rare)
    common = [] if certain else draw.prospects(turn, CERTAIN - sum(drop.odds for drop in rare))
    return common + rare
