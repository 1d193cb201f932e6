"""Opens the events' popups. Their code is imported here, at first use, to keep the start quick."""

from game.content.flows import PopupKind
from game.core.state import DuePopup
from game.liveops.roster import roster
from game.ui.scene import Scene
from game.ui.stage import Stage


def event_popup(stage: Stage, due: DuePopup) -> Scene:
    from game.ui.events.news import PayoutPopup, StartPopup
    from game.ui.events.screens import screen_for

    if due.kind is PopupKind.EVENT_PAYOUT:
        return PayoutPopup(stage, due)
    live = roster(stage.game.world).lives[due.subject]
    return StartPopup(stage, live) if due.kind is PopupKind.EVENT_START else screen_for(stage, live)


def open_event(stage: Stage, activity: str) -> None:
    if activity in stage.game.state.activities.runs:
        stage.scenes.push(event_popup(stage, DuePopup(PopupKind.EVENT_RESULT, activity)))


def open_calendar(stage: Stage) -> None:
    from game.ui.events.calendar import CalendarPopup

    stage.scenes.push(CalendarPopup(stage))
