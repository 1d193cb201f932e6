"""Where the player stands with each stage of a track."""

from game.content.liveops.tracks import StageRow
from game.liveops.mechanics.tracks.track import Track
from game.liveops.stages import stage_key
from game.ui.events.parts import Goal, goal_of


def stage_goal(live: Track, row: StageRow) -> Goal:
    return goal_of(row.stage, live.progress.climb.reached, live.is_unclaimed(stage_key(row)))


def stage_share(live: Track, row: StageRow) -> float:
    climb = live.progress.climb
    if row.stage <= climb.reached:
        return 1
    return climb.points / row.points if row.stage == climb.reached + 1 else 0
