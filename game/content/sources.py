"""Where a piece comes from, as far as the tables tell."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from game.content.content import Content


class Way(StrEnum):
    GENERATOR = auto()
    MERGE = auto()
    SHOP = auto()
    CHEST = auto()
    LEVEL = auto()
    BUILD = auto()
    BUBBLE = auto()
    EVENT = auto()


class Source(NamedTuple):
    way: Way
    piece: str = ""
    """The generator, the chest, or the piece of which two are merged."""


def generators_of(content: Content, piece: str) -> list[str]:
    """Those that drop its own chain, from the humblest."""
    chain = content.pieces[piece].chain
    found = [
        generator
        for generator, lanes in content.lanes.items()
        if any(lane and lane.chain == chain for lane in lanes)
    ]
    return sorted(found, key=lambda generator: content.pieces[generator].level)


def sources_of(content: Content, piece: str) -> Iterator[Source]:
    """The everyday ways first."""
    tables, row = content.tables, content.pieces[piece]
    if generators := generators_of(content, piece):
        yield Source(Way.GENERATOR, generators[0])
    if row.level > 1:
        yield Source(Way.MERGE, content.chain_of(piece)[row.level - 2].id)
    on_sale = [*(good.id for good in tables.goods if good.weight), *(d.id for d in tables.deals)]
    if piece in on_sale:
        yield Source(Way.SHOP)
    welcomes = content.story.welcome.values()
    if any(piece in paid for paid in (*(level.rewards for level in tables.levels), *welcomes)):
        yield Source(Way.LEVEL)
    if any(piece in build.rewards for build in tables.build_prices):
        yield Source(Way.BUILD)
    if piece == tables.merging.burst_piece:
        yield Source(Way.BUBBLE)
    prizes = (*(row.rewards for row in tables.stages), *(row.sprays for row in tables.side_pieces))
    belongs = piece in content.liveops.tokens or piece in content.liveops.theme_of_piece
    if belongs or any(piece in prize for prize in prizes):
        yield Source(Way.EVENT)
    for chest in tables.chests:
        if piece in chest.fixed or chest.pool.get(piece):
            yield Source(Way.CHEST, chest.id)
    yield from (Source(Way.CHEST, one.id) for one in tables.choice_chests if one.pool.get(piece))
