"""The queue of popups that the player has yet to see. They only tell; nothing waits on them."""

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.story import PopupKind
from game.core.state import DuePopup
from game.core.story.events import ChapterFinished, LevelReached
from game.core.world import World


def due_popups(world: World) -> list[DuePopup]:
    weights = world.content.popup_weights
    return sorted(world.state.popups, key=lambda popup: (-weights[popup.kind], popup.kind))


def announce_level(world: World, event: LevelReached) -> None:
    world.state.popups.append(DuePopup(PopupKind.LEVEL_UP, str(event.level)))


def announce_chapter_end(world: World, event: ChapterFinished) -> None:
    world.state.popups.append(DuePopup(PopupKind.CHAPTER_END, event.chapter))


@record
class Dismissal:
    popups: list[DuePopup]

    def apply(self, world: World) -> None:
        for popup in self.popups:
            world.state.popups.remove(popup)


@record
class Dismiss:
    everything: bool = False

    def check(self, world: World) -> Refusal | Dismissal:
        due = due_popups(world)
        if not due:
            return Refusal(Reason.NO_POPUP)
        return Dismissal(due if self.everything else due[:1])
