"""The puzzle of the build under way: a popup, or a strip along the bottom of the room."""

import pygame
from pygame import FRect, Vector2
from pygame.event import Event as InputEvent

from game.content.economy import Currency
from game.content.minigames import MinigameForm, MinigameRow
from game.core.board.events import BoardEvent
from game.core.board.state import MINIGAME
from game.core.event import Event
from game.core.story.building import Begin, Finish
from game.core.story.events import MinigameSolved
from game.core.story.minigames import is_solved, next_move, point_under_way
from game.ui.input import CONFIRM_KEYS
from game.ui.kit import theme
from game.ui.kit.effects import CONFETTI
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.widgets import Icon, button, rays, slot
from game.ui.pictures import item_picture, piece_picture
from game.ui.popups.popup import Popup
from game.ui.scenes.board.layout import FRAME, CellMap
from game.ui.scenes.board.tabletop import Tabletop
from game.ui.stage import Stage

_SIZES = {MinigameForm.POPUP: (800, 500), MinigameForm.STRIP: (940, 372)}


class MinigamePopup(Popup):
    def __init__(self, stage: Stage, minigame: MinigameRow) -> None:
        super().__init__(stage)
        self.minigame, self._is_strip = minigame, minigame.form is MinigameForm.STRIP
        self.size, self.dims = _SIZES[minigame.form], not self._is_strip
        point = point_under_way(self.game.world)
        assert point
        self._point, self._price = point, self.game.state.story.prices[point.id]
        self._solved = is_solved(self.game.world)
        self.table = self._lay_table()

    @property
    def title(self) -> str:
        return self.kit.say(self.game.content.story.task_key(self._point))

    @property
    def rect(self) -> FRect:
        rect = super().rect
        if self._is_strip:
            rect.bottom = self.kit.canvas.bounds.bottom - 6
        return rect

    @property
    def busy(self) -> bool:
        return self.table.busy

    @property
    def wants_hand_cursor(self) -> bool:
        return self.table.wants_hand_cursor

    def accept(self) -> None:
        self.close()
        self.stage.attempt(Finish())

    def update(self) -> None:
        super().update()
        self.table.update()

    def show(self, event: Event) -> None:
        if isinstance(event, BoardEvent):
            self.table.show(event)
        elif isinstance(event, MinigameSolved):
            self._solved = True
            self.kit.sound.play("solved")
            self.kit.effects.spray(CONFETTI, self._cells().rect.center)

    def press(self, at: Vector2) -> None:
        if not self._solved:
            self.table.press(at)

    def drag(self, at: Vector2) -> None:
        self.table.drag(at)

    def release(self, at: Vector2) -> None:
        self.table.release(at)

    def key_down(self, key: InputEvent) -> None:
        if self._solved and key.key in CONFIRM_KEYS:
            self.accept()
        elif (self._solved or not self.table.key_down(key)) and key.key == pygame.K_ESCAPE:
            self.close()

    def key_up(self, key: InputEvent) -> None:
        self.table.keys.up(key)

    def let_go(self) -> None:
        self.table.let_go()

    def draw_body(self, body: FRect) -> None:
        cells, view = self._cells(), self.table.view
        view.paint_frame(cells)
        goals = [
            cell for cell, piece in self.table.board.free_pieces() if piece.id == self.minigame.goal
        ]
        view.draw(cells, goals)
        panel = Cutter(body)
        panel.left(cells.rect.right + FRAME - body.left, 24)
        self._draw_button(panel.bottom(62, 8))
        self._draw_ladder(panel.bottom(58, 8))
        self._draw_goal(panel.rest)
        view.draw_lifted(cells)

    def _lay_table(self) -> Tabletop:
        return Tabletop(self.stage, self.game.state.boards[MINIGAME], self._cells, next_move)

    def _cells(self) -> CellMap:
        grid, rect = self.table.board.grid, self.rect
        height = rect.height - 92 - 2 * FRAME
        width = min(height * grid.columns / grid.rows, rect.width * 0.5)
        return CellMap(grid, FRect(rect.x + 36 + FRAME, rect.y + 52 + FRAME, width, height))

    def _draw_goal(self, rect: FRect) -> None:
        kit, goal, inside = self.kit, self.minigame.goal, Cutter(rect)
        words = kit.say(
            "minigame.solved" if self._solved else "minigame.goal", name=self.stage.name_of(goal)
        )
        if self._is_strip:
            well = centred(inside.left(120, 12).center, 116)
        else:
            well = centred(inside.top(190, 4).center, 170)
        if self._solved:
            with kit.canvas.clipped(rect.inflate(20, 10)):
                rays(kit, well.center)
        slot(kit, well, piece_picture(goal), theme.GOOD_WELL if self._solved else theme.MARKED_WELL)
        kit.canvas.paragraph(words, theme.LARGE_BODY, inside.rest)

    def _draw_ladder(self, rect: FRect) -> None:
        content, goal = self.game.content, self.minigame.goal
        ladder = content.chain_of(goal)[: content.pieces[goal].level]
        for row, place in zip(ladder, centred_row(rect, len(ladder), 56, 22), strict=True):
            slot(self.kit, centred(place.center, min(place.size)), piece_picture(row.id))
            if row.id != goal:
                self.kit.canvas.icon("icons/arrow", (place.right + 11, place.centery), 20)

    def _draw_button(self, rect: FRect) -> None:
        kit = self.kit
        if self._solved:
            price = Icon(item_picture(Currency.COIN)), str(self._price)
            label = Icon("icons/hammer"), kit.say("goal.build"), *price
            button(kit, "finish", rect, label, self.accept, beckons=True)
        else:
            stuck = self.stage.ask(next_move) is None
            again = Icon("icons/refresh"), kit.say("minigame.again")
            look = theme.ORANGE if stuck else theme.CREAM
            button(kit, "again", inset(rect, 40, 6), again, self._restart, look, beckons=stuck)

    def _restart(self) -> None:
        if self.stage.attempt(Begin(self._point.id)):
            self.table = self._lay_table()
            self.kit.sound.play("shuffle")
