"""What the rooms share: a scene, a frame in their own colour, and prizes that fly."""

from pygame import FRect

from game.base.refusal import Refusal
from game.core.command import AnyCommand
from game.core.event import Event
from game.core.meta.events import Paid
from game.core.unlocks import bar_on
from game.ui.events.style import BANNER_HEIGHT, Livery
from game.ui.kit.layout import Cutter, inset
from game.ui.meta.locks import FEATURES
from game.ui.meta.parts import draw_notice
from game.ui.meta.rooms import Room
from game.ui.popups.scenic import ScenicPopup
from game.ui.stage import Stage


class RoomScreen(ScenicPopup):
    """It keeps ids and no rows, so that it can stay open while the tables are reloaded."""

    ways_on: tuple[str, ...] = ("claim", "close")
    room: Room
    livery: Livery

    def __init__(self, stage: Stage, subject: str = "") -> None:
        super().__init__(stage)
        self.subject, self.scene = subject, self.room.picture("scene")
        self.frame, self.ribbon, self.heading = self.livery.dress

    @property
    def title(self) -> str:
        return self.kit.say(f"room.{self.room}")

    @property
    def barred(self) -> Refusal | None:
        """Why it is shut, if all that it holds is."""
        bars = [bar_on(self.game.world, feature) for feature in FEATURES[self.room]]
        return bars[0] if all(bars) else None

    def attempt_or_close(self, command: AnyCommand) -> None:
        """For Enter, which does the obvious thing while there is one."""
        if self.game.allows(command):
            self.stage.attempt(command)
        else:
            self.close()

    def show(self, event: Event) -> None:
        if isinstance(event, Paid) and event.rewards:
            self.hand_over(dict(event.rewards))

    def draw_body(self, body: FRect) -> None:
        scene = Cutter(self.scene_rect)
        self.draw_foot(inset(Cutter(scene.top(BANNER_HEIGHT)).bottom(50), 14, 4))
        scene.bottom(14)
        self.draw_field(inset(scene.rest, 20, 0))

    def draw_foot(self, rect: FRect) -> None:
        """The strip along the foot of the banner, whose ends are for pills and small buttons."""

    def draw_field(self, rect: FRect) -> None:
        """All below the banner."""

    def draw_vacant(self, rect: FRect, key: str, picture: str = "") -> None:
        """Says why the room is shut, or else this text on its having nothing to show."""
        if barred := self.barred:
            draw_notice(self.stage, rect, "icons/lock", self.stage.reason(barred))
        else:
            draw_notice(self.stage, rect, picture or self.room.picture(), self.kit.say(key))
