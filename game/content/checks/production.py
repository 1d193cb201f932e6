"""Every generator can drop, and no stage of a tap can drop what the generator never would."""

from collections.abc import Iterable

from game.content.checks.report import Report
from game.content.content import Content
from game.content.pieces import GeneratorKind, GeneratorRow
from game.content.production import LuckyRow, PatchRow


def check_production(content: Content, report: Report) -> None:
    tables = content.tables
    for generator in tables.generators:
        _check_drops(content, report, generator)
        _check_running(content, report, generator)
    for patch in tables.patches:
        _check_stage(content, report, patch, "piece", [patch.piece])
    for lucky in tables.lucky_drops:
        _check_stage(content, report, lucky, "drops", lucky.drops)
        if lucky.chance_bp > tables.lucky.most_chance_bp:
            report.add(lucky, "chance_bp", "is over the most_chance_bp of the Lucky settings")
    for boost in tables.boosts:
        if boost.multiplier == 1 or boost.multiplier.bit_count() != 1:
            report.add(boost, "multiplier", "must be 2, 4, 8 or a further doubling")
    report.require_range(tables.dda, "block_energy_min", "block_energy_max")
    _check_model(content, report)


def _check_model(content: Content, report: Report) -> None:
    """A pool may hold other chains, so that generators can share one. The tap falls back."""
    settings = content.tables.drop_model
    if content.tables.switches.drop_model and not settings.file:
        report.add(settings, "file", "name an ONNX file, or turn the switch drop_model off")
    report.require_range(settings, "beta_percent", "alpha_percent")
    for row in content.tables.drop_model_pools:
        report.require(row, "id", [row.id], content.generators, "generator")
        report.require_pieces(row, "normal_pool", "lucky_pool")


def _chains(content: Content, pieces: Iterable[str]) -> set[str]:
    return {content.pieces[piece].chain for piece in pieces if piece in content.pieces}


def _check_drops(content: Content, report: Report, row: GeneratorRow) -> None:
    report.require_pieces(row, "main_drops", "side_drops")
    if not any(row.main_drops.values()):
        report.add(row, "main_drops", "needs a drop with a weight above zero")
    main, side = _chains(content, row.main_drops), _chains(content, row.side_drops)
    for field, chains in (("main_drops", main), ("side_drops", side)):
        if len(chains) > 1:
            report.add(row, field, f"must be of one chain, not {' and '.join(sorted(chains))}")
    if main & side:
        report.add(row, "side_drops", f"{min(main & side)} is the main chain already")
    higher, nothing = content.merges_into.get(row.id), frozenset[str]()
    if higher and not content.makes.get(row.id, nothing) <= content.makes.get(higher, nothing):
        # Or merging two generators could strand an open order.
        report.add(row, "id", f"merges into {higher}, which must make all that it makes")


def _check_running(content: Content, report: Report, row: GeneratorRow) -> None:
    if row.energy > content.tables.wallet.energy_cap:
        report.add(row, "energy", "is over the energy cap, so waiting never pays for a tap")
    if row.kind is GeneratorKind.AUTOMATIC and row.energy:
        report.add(row, "energy", "must be 0 for an automatic generator")
    if row.boosted and not row.energy:
        report.add(row, "boosted", "must be false with no energy, or the boost would be free")


def _check_stage(
    content: Content, report: Report, row: PatchRow | LuckyRow, field: str, pieces: Iterable[str]
) -> None:
    report.require(row, "id", [row.id], content.generators, "generator")
    report.require_pieces(row, field)
    if lanes := content.lanes.get(row.id):
        for chain in sorted(_chains(content, pieces) - {lane.chain for lane in lanes if lane}):
            report.add(row, field, f"{row.id} does not drop the chain {chain}")
