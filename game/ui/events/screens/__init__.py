"""One screen for each mechanic."""

from collections.abc import Callable
from typing import Any

from game.content.liveops.activities import Mechanic
from game.liveops.live import AnyLive
from game.liveops.mechanics.contests.race import Race
from game.ui.events.screens.album.screen import AlbumScreen
from game.ui.events.screens.boards.screen import BoardsScreen
from game.ui.events.screens.dice.screen import DiceScreen
from game.ui.events.screens.duel import DuelScreen
from game.ui.events.screens.escape import EscapeScreen
from game.ui.events.screens.hoard import HoardScreen
from game.ui.events.screens.ladder import LadderScreen
from game.ui.events.screens.login import LoginScreen
from game.ui.events.screens.offers.endless import EndlessScreen
from game.ui.events.screens.offers.packs import PacksScreen
from game.ui.events.screens.passes.screen import PassScreen
from game.ui.events.screens.race import RaceScreen
from game.ui.events.screens.ranking import RankingScreen
from game.ui.events.screens.smiles import SmilesScreen
from game.ui.events.screens.tasks import TasksScreen
from game.ui.events.screens.track.screen import TrackScreen
from game.ui.scene import Scene
from game.ui.stage import Stage


def _race_or_duel(stage: Stage, race: Race) -> Scene:
    return DuelScreen(stage, race) if len(race.rivals) == 1 else RaceScreen(stage, race)


_SCREENS: dict[Mechanic, Callable[[Stage, Any], Scene]] = {
    Mechanic.TRACK: TrackScreen,
    Mechanic.TOKEN_TRACK: TrackScreen,
    Mechanic.FRENZY: TrackScreen,
    Mechanic.TASKS: TasksScreen,
    Mechanic.RANKING: RankingScreen,
    Mechanic.RACE: _race_or_duel,
    Mechanic.ESCAPE: EscapeScreen,
    Mechanic.SMILES: SmilesScreen,
    Mechanic.CHEST_ORDERS: HoardScreen,
    Mechanic.LADDER: LadderScreen,
    Mechanic.LOGIN: LoginScreen,
    Mechanic.PASS: PassScreen,
    Mechanic.BOARDS: BoardsScreen,
    Mechanic.SEASON: BoardsScreen,
    Mechanic.DICE: DiceScreen,
    Mechanic.ALBUM: AlbumScreen,
    Mechanic.PACK: PacksScreen,
    Mechanic.LEVEL_PACKS: PacksScreen,
    Mechanic.ROTATING_PACKS: PacksScreen,
    Mechanic.CHAIN: EndlessScreen,
}


def screen_for(stage: Stage, live: AnyLive) -> Scene:
    return _SCREENS[live.run.mechanic](stage, live)
