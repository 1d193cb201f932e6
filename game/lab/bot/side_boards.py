"""The boards of events: it merges towards what is buried, and gathers twins through the portals."""

from collections.abc import Container

from game.base.grid import Cell
from game.content.board import Cover
from game.core.board.moving import Move
from game.core.board.selling import Sell
from game.core.board.state import Board
from game.core.board.tapping import Tap
from game.lab.bot.outlook import Outlook, Suggestions
from game.liveops.board_commands import PlacePiece, SeeScene, Transfer
from game.liveops.mechanics.boards.boards import Boards
from game.liveops.mechanics.boards.season import Season
from game.liveops.roster import roster

_UNCOVERED, _ICED = Cover.NONE, Cover.HALF


class _Survey:
    def __init__(self, board: Board) -> None:
        self.board, self.number = board, int(board.id.rpartition("/")[2])
        self.free: dict[str, list[Cell]] = {}
        self.iced: dict[str, Cell] = {}
        self.hidden: list[Cell] = []
        for cell in sorted(board.pieces):
            piece = board.pieces[cell]
            if piece.cover is _UNCOVERED:
                self.free.setdefault(piece.id, []).append(cell)
            elif piece.cover is _ICED:
                self.iced.setdefault(piece.id, cell)
            else:
                self.hidden.append(cell)


def play_side_boards(outlook: Outlook) -> Suggestions:
    for live in roster(outlook.world).running:
        if isinstance(live, Boards):
            if isinstance(live, Season) and live.scene_due:
                yield SeeScene(live.id)
            yield from _play(outlook, live)


def _play(outlook: Outlook, live: Boards) -> Suggestions:
    surveys = [_Survey(board) for board in live.progress.boards]
    for survey in surveys:
        yield from _merge(outlook, survey)
    yield from _gather_twins(outlook, surveys)
    for survey in surveys:
        yield from _tap(survey, outlook.content.chests)
    if queue := live.progress.queue:
        for survey in sorted(surveys, key=lambda one: (queue[0] not in one.iced, -one.number)):
            yield PlacePiece(survey.board.id)
    for survey in surveys:
        yield from _tap(survey, outlook.knowledge.to_collect)
    for survey in surveys:
        if not survey.board.room and survey.free:
            humblest = min(survey.free, key=lambda piece: outlook.content.pieces[piece].level)
            yield Sell(survey.free[humblest][0], survey.board.id)


def _merge(outlook: Outlook, survey: _Survey) -> Suggestions:
    board, mergeable = survey.board, outlook.knowledge.mergeable
    for piece, cell in survey.iced.items():
        if piece in survey.free:
            yield Move(survey.free[piece][0], cell, board.id)
    for piece, cells in survey.free.items():
        if len(cells) > 1 and piece in mergeable:
            face = [beside for cell in survey.hidden for beside in board.grid.neighbours[cell]]
            target = next((cell for cell in cells if cell in face), None)
            if target is None and (empty := board.first_empty(face)):
                yield Move(cells[0], empty, board.id)
            source, other = cells[:2]
            yield Move(other if source == target else source, target or other, board.id)


def _gather_twins(outlook: Outlook, surveys: list[_Survey]) -> Suggestions:
    for here in surveys:
        for there in surveys:
            twins = [*there.iced, *(there.free if there.number > here.number else ())]
            for piece in twins if there is not here else ():
                if piece in here.free and piece in outlook.knowledge.mergeable:
                    yield Transfer(here.board.id, here.free[piece][0], there.number)


def _tap(survey: _Survey, kinds: Container[str]) -> Suggestions:
    return (
        Tap(cells[0], survey.board.id) for piece, cells in survey.free.items() if piece in kinds
    )
