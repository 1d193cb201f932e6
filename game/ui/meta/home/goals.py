"""What each goal looks like, and where it leads."""

from game.content.meta.goals import GoalKind
from game.content.meta.welcome import Book, Greeting
from game.meta.possible_goals import Goal
from game.ui.events.doors import open_event
from game.ui.events.style import Style, style_named
from game.ui.meta.doors import boost_picture, enter, way_to
from game.ui.meta.market_doors import STALL_PICTURES
from game.ui.pictures import pet_picture, portrait, reward_picture
from game.ui.popups.inbox import InboxPopup
from game.ui.scene import Place
from game.ui.stage import Stage

_ICONS = {
    GoalKind.BUILD: "icons/hammer",
    GoalKind.SERVE: "icons/order",
    GoalKind.PLAY: "icons/board",
    GoalKind.MAIL: "icons/mail",
}


def _style_of_event(stage: Stage, goal: Goal) -> Style:
    return style_named(
        stage.game.content, stage.game.state.activities.runs[goal.subject].edition.theme
    )


def picture_of(stage: Stage, goal: Goal) -> str:
    match goal.kind, way_to(goal):
        case GoalKind.EVENT, _:
            return _style_of_event(stage, goal).icon
        case GoalKind.SIGN_IN, _ if goal.subject == Book.FRIENDS:
            return "meta/teatime/icon"
        case GoalKind.GREETING, _:
            return boost_picture(goal.subject)
        case GoalKind.BUNDLE, _:
            return reward_picture(stage.game.content, goal.subject)
        case GoalKind.COMPANION, _:
            return pet_picture(goal.subject)
        case GoalKind.FRIEND, _:
            return portrait(goal.subject)
        case _, way if way:
            return STALL_PICTURES.get(way.subject) or way.room.picture()
    return _ICONS[goal.kind]


def _text_key(goal: Goal) -> str:
    match goal.kind:
        case GoalKind.BUILD | GoalKind.CHORES if goal.gauge:
            return f"today.{goal.kind}.under_way"
        case GoalKind.SIGN_IN if goal.subject == Book.FRIENDS:
            return "today.sign_in.friends"
        case GoalKind.GREETING if goal.subject == Greeting.RETURNER:
            return "today.greeting.returner"
        case GoalKind.PATROL if goal.subject:
            return "today.patrol.send"
        case GoalKind.COMPANION if not goal.rewards:
            return "today.companion.train"
    return f"today.{goal.kind}"


def title_of(stage: Stage, goal: Goal) -> str:
    return stage.kit.say(_text_key(goal))


def advice_on(stage: Stage, goal: Goal) -> str:
    """A whole sentence."""
    say, name = stage.kit.say, ""
    match goal.kind:
        case GoalKind.EVENT:
            name = say(_style_of_event(stage, goal).title)
        case GoalKind.SERVE | GoalKind.FRIEND:
            name = say(f"cast.{goal.subject}")
        case GoalKind.COMPANION | GoalKind.BUNDLE:
            name = stage.name_of(goal.subject)
    return say(f"{_text_key(goal)}.means", name=name)


def pursue(stage: Stage, goal: Goal) -> None:
    if way := way_to(goal):
        enter(stage, way)
    elif goal.kind is GoalKind.EVENT:
        open_event(stage, goal.subject)
    elif goal.kind is GoalKind.MAIL:
        stage.scenes.push(InboxPopup(stage))
    else:  # The coins that a repair still lacks are earned on the board.
        stage.go(Place.STORY if goal.kind is GoalKind.BUILD and not goal.gauge else Place.BOARD)
