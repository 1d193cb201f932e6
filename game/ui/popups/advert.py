"""A pretend advert. Its reward comes at the end, and giving up costs nothing."""

from math import ceil

from pygame import FRect, Vector2

from game.base.grid import Cell
from game.base.refusal import Refusal
from game.base.units import SECOND
from game.core.board.state import Piece
from game.core.command import AnyCommand
from game.core.store.adverts import WatchForBubble, WatchForRecharge
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.ornaments import banner
from game.ui.kit.widgets import bar, button, slot
from game.ui.pictures import poster_picture
from game.ui.popups.popup import Popup
from game.ui.stage import Stage


def advert_for(stage: Stage, cell: Cell, piece: Piece) -> WatchForBubble | WatchForRecharge | None:
    """None unless its bubble or its rest would outlast the advert."""
    game = stage.game
    ends_at = piece.bursts_at or (piece.charge and piece.charge.ready_at) or 0
    if ends_at <= game.state.now + game.content.tables.adverts.seconds * SECOND:
        return None
    return WatchForRecharge(cell) if piece.bursts_at is None else WatchForBubble(cell)


def watch_advert(stage: Stage, command: AnyCommand, picture: str) -> None:
    """The picture is of the reward."""
    if isinstance(plan := stage.game.check(command), Refusal):
        stage.explain(plan)
    else:
        stage.scenes.push(AdvertPopup(stage, command, picture))


class AdvertPopup(Popup):
    size = (792, 556)
    sound = "advert"

    def __init__(self, stage: Stage, command: AnyCommand, picture: str) -> None:
        super().__init__(stage)
        tables, today = self.game.content.tables, self.game.state.today
        self._command, self._picture = command, picture
        self._length = self.kit.motion.timer(tables.adverts.seconds)
        turn = today.day + sum(today.adverts.values())
        self._poster = tables.posters[turn % len(tables.posters)].id

    @property
    def title(self) -> str:
        return self.kit.say("advert.title")

    def accept(self) -> None:
        """Neither Enter nor a stray click throws the seconds away."""

    def press(self, at: Vector2) -> None:
        pass

    def update(self) -> None:
        super().update()
        if self.stage.scenes.top is not self:
            return
        if self._length.done or not self.game.allows(self._command):
            self.close()
            self.stage.attempt(self._command)

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        poster = inside.top(360, 10)
        banner(kit, poster, poster_picture(self._poster))
        slogan = inset(Cutter(poster).right(290), 22, 30).move(-10, 0)
        kit.canvas.paragraph(kit.say(f"advert.{self._poster}"), theme.SLOGAN, slogan)
        kit.canvas.text(kit.say("advert.pretend"), theme.NOTE, inside.top(26, 12))
        foot = Cutter(inside.top(54))
        give_up = kit.say("advert.give_up")
        button(kit, "give_up", foot.right(190, 16), give_up, self.close, theme.CREAM)
        slot(kit, foot.right(54, 10), self._picture, theme.MARKED_WELL)
        watched = self._length.progress
        wait = kit.say("advert.wait", count=ceil(self._length.seconds * (1 - watched)))
        bar(kit, inset(foot.rest, 0, 11), watched, wait, theme.BLUE_FILL)
