"""The celebrations of a floor that opens, and of the goal."""

from collections.abc import Callable

from pygame import FRect, Surface

from game.content.dialogue import Mood
from game.liveops.mechanics.boards.boards import Boards
from game.liveops.run_context import GRAND_PRIZE
from game.ui.events.ahead import floor_backdrop
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.canvas import crop_to_fill
from game.ui.kit.effects import CONFETTI
from game.ui.kit.layout import Cutter, centred, centred_row
from game.ui.kit.ornaments import speech
from game.ui.kit.widgets import button, rays
from game.ui.pictures import PORTAL, piece_picture
from game.ui.popups.popup import Popup
from game.ui.popups.queued import draw_rewards
from game.ui.stage import Stage

_HERO = 220


class _Tidings(Popup):
    size = (720, 560)
    ways_on = ("confirm",)

    def __init__(self, stage: Stage, live: Boards, floor: int) -> None:
        super().__init__(stage)
        self.live, self.style, self.floor = live, style_of(live), floor
        self.frame, self.ribbon, self.heading = self.style.dress
        self._backdrop = floor_backdrop(self.kit, self.style.row, floor)
        self.kit.effects.spray(CONFETTI, self.rect.midtop, 1.2)

    def draw_showpiece(self, inside: Cutter, picture: str, words: str) -> None:
        kit, canvas, view = self.kit, self.kit.canvas, inside.top(290, 16)
        canvas.plate(view.inflate(6, 6), self.style.band)
        canvas.custom(self._backdrop, view, 9, self._paint_view)
        with canvas.clipped(view):
            rays(kit, view.center)
        canvas.icon(picture, view.move(0, 5 * kit.motion.wave(2)).center, _HERO)
        speech(kit, inside.top(84, 14), self.style.host(Mood.HAPPY), words)

    def _paint_view(self, size: tuple[int, int]) -> Surface:
        """From the rendering that fills the window, as that one has been made ahead."""
        canvas = self.kit.canvas
        box, bounds = canvas.art.box(self._backdrop), canvas.bounds
        width = max(bounds.width, bounds.height * box.width / box.height)
        return crop_to_fill(canvas.master(self._backdrop, width), size)


class FloorPopup(_Tidings):
    sound = "unlock"

    def __init__(
        self, stage: Stage, live: Boards, floor: int, on_visit: Callable[[int], None]
    ) -> None:
        super().__init__(stage, live, floor)
        self._on_visit = on_visit

    @property
    def title(self) -> str:
        return self.kit.say("side.opened", number=self.floor)

    def accept(self) -> None:
        self.close()
        self._on_visit(self.floor)

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        self.draw_showpiece(inside, PORTAL, kit.say("side.opened.words"))
        stay, go = centred_row(inside.bottom(58), 2, 230, 16)
        button(kit, "stay", stay, kit.say("side.opened.stay"), self.close, theme.CREAM)
        button(kit, "confirm", go, kit.say("side.opened.go"), self.accept, beckons=True)


class GoalPopup(_Tidings):
    sound = "finale"

    def __init__(self, stage: Stage, live: Boards, on_claim: Callable[[str], None]) -> None:
        self._prize = live.row.grand_prize if live.is_unclaimed(GRAND_PRIZE) else {}
        self.size = 720, 700 if self._prize else 560
        super().__init__(stage, live, live.floors[-1].board)
        self._on_claim = on_claim

    @property
    def title(self) -> str:
        return self.kit.say("side.finale", name=self.stage.name_of(self.live.goal.id))

    def accept(self) -> None:
        if self.live.is_unclaimed(GRAND_PRIZE):
            self._on_claim(GRAND_PRIZE)
        self.close()

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        self.draw_showpiece(inside, piece_picture(self.live.goal.id), kit.say("side.finale.words"))
        label = kit.say("event.claim" if self._prize else "side.finale.on")
        place = centred(inside.bottom(58, 6).center, 230, 58)
        button(kit, "confirm", place, label, self.accept, beckons=True)
        draw_rewards(self.stage, inside.rest, self._prize)
