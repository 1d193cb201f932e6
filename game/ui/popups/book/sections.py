"""How the pieces are shared out among the book's tabs."""

from typing import NamedTuple

from game.content.content import Content
from game.content.pieces import PieceRow
from game.core.world import World


class Shelf(NamedTuple):
    heading: str
    """A text key."""
    pieces: list[PieceRow]


class Section(NamedTuple):
    name: str
    title: str
    """A text key."""
    emblem: str
    shelves: list[Shelf]

    @property
    def pieces(self) -> list[str]:
        return [row.id for shelf in self.shelves for row in shelf.pieces]


def event_chains(content: Content) -> set[str]:
    """Those that are played on events' own boards."""
    index, tables = content.liveops, content.tables
    pieces = {*index.theme_of_piece, *index.exports, *(row.piece for row in tables.side_cells)}
    pieces.update(*((row.piece, *row.sprays) for row in tables.side_pieces))
    return {content.pieces[piece].chain for piece in pieces if piece in content.pieces}


def found_pieces(world: World) -> set[str]:
    """On an event's board a find counts for those below it too, as tickets can skip levels."""
    content, found = world.content, set(world.state.discovered)
    for name in event_chains(content):
        chain = content.chains[name]
        highest = max((row.level for row in chain if row.id in found), default=0)
        found.update(row.id for row in chain[:highest])
    return found


def sections_of(content: Content) -> list[Section]:
    """One for each family, then the treasures, the chests, and the pieces of events' boards."""
    left = {
        n: chain
        for n, chain in content.chains.items()
        if not content.is_minigame_piece(chain[0].id)
    }
    sections = []

    def take(names: list[str]) -> list[Shelf]:
        return [Shelf(f"chain.{name}", left.pop(name)) for name in names if name in left]

    def gather(heading: str, ids: set[str]) -> list[Shelf]:
        chains = [left.pop(name) for name, chain in list(left.items()) if chain[0].id in ids]
        return [Shelf(heading, [row for chain in chains for row in chain])] if chains else []

    for family in (name for name in content.chains if name in content.families):
        made = set[str]().union(*(content.makes.get(row.id, ()) for row in content.chains[family]))
        shelves = take([family, *(name for name, chain in left.items() if chain[-1].id in made)])
        shelves[0] = shelves[0]._replace(heading="book.generators")
        emblem = next(row.id for row in content.chains[family] if row.id in content.generators)
        sections.append(Section(family, f"chain.{family}", emblem, shelves))
    of_events = event_chains(content)
    events = take([name for name, chain in left.items() if name in of_events and len(chain) > 1])
    events.sort(key=lambda shelf: shelf.pieces[0].id not in content.liveops.theme_of_piece)
    events += gather("side.book.extras", {content.chains[name][0].id for name in of_events})
    locked = {row.id for row in content.tables.chests if row.unlock_s}
    chests = gather("book.locked_chests", locked) + gather("book.open_chests", set(content.chests))
    chests += gather("book.choice_chests", set(content.choice_chests))
    extras = gather("book.tools", set(content.tools))
    extras += gather("book.card_packs", set(content.card_packs))
    for name, title, shelves in (
        ("treasures", "book.treasures", take(list(left)) + extras),
        ("chests", "book.chests", chests),
        ("events", "side.book", events),
    ):
        if shelves:
            first = shelves[0].pieces
            sections.append(Section(name, title, first[min(1, len(first) - 1)].id, shelves))
    return sections
