"""The two queues of popups. They only tell: whatever they show has been paid already."""

from collections.abc import Callable

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.content import Content
from game.content.economy import Rewards
from game.content.flows import ANNOUNCEMENTS, Flow, PopupKind
from game.content.liveops.activities import OFFERS, Mechanic
from game.core.activities.state import Run, Status
from game.core.player.inbox import has_unopened_parcel
from game.core.player.rating import wants_rating
from game.core.state import DuePopup
from game.core.story.events import LevelReached
from game.core.story.levels import rewards_on_reaching
from game.core.world import World

_CONDITIONS: dict[PopupKind, Callable[[World], bool]] = {
    PopupKind.INBOX: has_unopened_parcel,
    PopupKind.RATING: wants_rating,
}
"""A kind with none is due while the saved queue holds it."""


def due_popups(world: World, flow: Flow) -> list[DuePopup]:
    """The heaviest first, ties by name, and the rating last."""
    weights = world.content.popup_weights[flow]
    kinds = sorted(weights, key=lambda kind: (-weights[kind], kind))
    if flow is Flow.HOME:
        kinds.append(PopupKind.RATING)
    return [popup for kind in kinds for popup in _due_of(world, kind)]


def queued_popups(world: World) -> list[DuePopup]:
    """All that wait in the save, in the order of the build flow, which has every kind of them."""
    queue = world.state.popups
    return [due for due in due_popups(world, Flow.BUILD) if due in queue] if queue else []


def _due_of(world: World, kind: PopupKind) -> list[DuePopup]:
    if kind in ANNOUNCEMENTS:
        news = (run for run in unannounced(world) if announcement_of(run) is kind)
        return [DuePopup(kind, run.activity) for run in news]
    if kind in _CONDITIONS:
        return [DuePopup(kind)] if _CONDITIONS[kind](world) else []
    return [popup for popup in world.state.popups if popup.kind is kind]


def announcement_of(run: Run) -> PopupKind:
    if run.mechanic in OFFERS:
        return PopupKind.OFFER
    return PopupKind.ALBUM_START if run.mechanic is Mechanic.ALBUM else PopupKind.EVENT_START


def unannounced(world: World) -> list[Run]:
    """The heaviest first. One with no icon anywhere is left for the player to find."""
    rows, runs = world.content.liveops.activities, world.state.activities.runs.values()
    news = (run for run in runs if not run.introduced and run.status is not Status.SETTLING)
    shown = (run for run in news if rows[run.activity].has_an_icon)
    return sorted(shown, key=lambda run: (-rows[run.activity].weight, run.activity))


def rewards_told_by(content: Content, popup: DuePopup) -> Rewards:
    match popup.kind:
        case PopupKind.LEVEL_UP:
            return rewards_on_reaching(content, int(popup.subject))
        case PopupKind.WELCOME:
            return content.story.welcome[int(popup.subject)]
        case PopupKind.BUILD_REWARD:
            return content.story.builds[int(popup.subject)].rewards
    return dict(popup.paid)


def announce_level(world: World, event: LevelReached) -> None:
    world.state.popups.append(DuePopup(PopupKind.LEVEL_UP, str(event.level)))
    if world.content.story.welcome.get(event.level):
        world.state.popups.append(DuePopup(PopupKind.WELCOME, str(event.level)))


@record
class Dismissal:
    popups: list[DuePopup]

    def apply(self, world: World) -> None:
        for popup in self.popups:
            world.state.popups.remove(popup)


@record
class Dismiss:
    everything: bool = False
    popup: DuePopup | None = None
    """None for the first."""

    def check(self, world: World) -> Refusal | Dismissal:
        due = [popup for popup in queued_popups(world) if self.popup in (None, popup)]
        if not due:
            return Refusal(Reason.NO_POPUP)
        return Dismissal(due if self.everything else due[:1])
