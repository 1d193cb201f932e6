"""One screen for each mechanic. Each is imported when it is first opened, for a quick start."""

from pkgutil import resolve_name

from game.content.liveops.activities import Mechanic
from game.liveops.live import AnyLive
from game.liveops.mechanics.contests.race import Race
from game.ui.scene import Scene
from game.ui.stage import Stage

_DUEL = "duel:DuelScreen"
_SCREENS = {
    Mechanic.TRACK: "track.screen:TrackScreen",
    Mechanic.TOKEN_TRACK: "track.screen:TrackScreen",
    Mechanic.FRENZY: "track.screen:TrackScreen",
    Mechanic.TASKS: "tasks.screen:TasksScreen",
    Mechanic.RANKING: "ranking:RankingScreen",
    Mechanic.RACE: "race:RaceScreen",
    Mechanic.ESCAPE: "escape:EscapeScreen",
    Mechanic.SMILES: "smiles:SmilesScreen",
    Mechanic.CHEST_ORDERS: "hoard:HoardScreen",
    Mechanic.LADDER: "ladder:LadderScreen",
    Mechanic.LOGIN: "login:LoginScreen",
    Mechanic.PASS: "passes.screen:PassScreen",
    Mechanic.BOARDS: "boards.screen:BoardsScreen",
    Mechanic.SEASON: "boards.screen:BoardsScreen",
    Mechanic.DICE: "dice.screen:DiceScreen",
    Mechanic.ALBUM: "album.screen:AlbumScreen",
    Mechanic.PACK: "offers.packs:PacksScreen",
    Mechanic.LEVEL_PACKS: "offers.packs:PacksScreen",
    Mechanic.ROTATING_PACKS: "offers.packs:PacksScreen",
    Mechanic.CHAIN: "offers.endless:EndlessScreen",
}


def screen_for(stage: Stage, live: AnyLive) -> Scene:
    is_a_duel = isinstance(live, Race) and len(live.rivals) == 1
    screen = resolve_name(f"{__name__}.{_DUEL if is_a_duel else _SCREENS[live.run.mechanic]}")
    opened: Scene = screen(stage, live)
    return opened
