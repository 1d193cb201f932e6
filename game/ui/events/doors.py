"""Opens the events' popups. Their code is imported here, at first use, to keep the start quick."""

from game.content.flows import PopupKind
from game.core.state import DuePopup
from game.liveops.roster import roster
from game.ui.scene import Scene
from game.ui.stage import Stage


def event_popup(stage: Stage, due: DuePopup) -> Scene:
    from game.ui.events.news import PayoutPopup, StartPopup
    from game.ui.events.screens import screen_for

    match due.kind:
        case PopupKind.EVENT_PAYOUT:
            return PayoutPopup(stage, due)
        case PopupKind.CARDS:
            from game.ui.events.screens.album.reveal import RevealPopup

            return RevealPopup(stage, due)
        case PopupKind.LAST_CHANCE:
            from game.ui.events.screens.passes.last_chance import LastChancePopup

            return LastChancePopup(stage, due)
    live = roster(stage.game.world).lives[due.subject]
    is_a_start = due.kind in (PopupKind.EVENT_START, PopupKind.ALBUM_START)
    return StartPopup(stage, live) if is_a_start else screen_for(stage, live)


def open_event(stage: Stage, activity: str) -> None:
    if activity in stage.game.state.activities.runs:
        stage.scenes.push(event_popup(stage, DuePopup(PopupKind.EVENT_RESULT, activity)))


def open_calendar(stage: Stage) -> None:
    from game.ui.events.calendar import CalendarPopup

    stage.scenes.push(CalendarPopup(stage))


def open_overview(stage: Stage) -> None:
    from game.ui.events.overview import OverviewPopup

    stage.scenes.push(OverviewPopup(stage))
