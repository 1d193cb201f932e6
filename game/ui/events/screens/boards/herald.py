"""Makes much of what a merge achieves, and brings on what follows once the hand is at rest."""

from collections import deque
from collections.abc import Callable
from functools import partial

from pygame.typing import Point

from game.core.activities.tokens import Redeemed
from game.core.economy.events import PieceQueued
from game.core.event import Event
from game.liveops.events import BoardOpened, PieceFound, PrizeWon
from game.liveops.mechanics.boards.boards import Boards
from game.liveops.mechanics.boards.season import Season, trophy_key
from game.liveops.stages import stage_key
from game.ui.events.screen import EventScreen
from game.ui.events.screens.boards.chain_card import link_places
from game.ui.events.screens.boards.column import chain_place, experience_spot
from game.ui.events.screens.boards.floor import Floor
from game.ui.events.screens.boards.queue_card import front_of_queue
from game.ui.events.screens.boards.season.story import play_scene
from game.ui.events.screens.boards.tidings import FloorPopup, GoalPopup
from game.ui.kit.effects import CONFETTI, GLINTS, SPARKLES
from game.ui.pictures import SEASON_EXP, piece_picture
from game.ui.scene import Scene
from game.ui.scenes.dialogue import prepare_dialogue

_TIME_TO_ENJOY = 1.1
"""Seconds between a discovery and the popup or the scene that it brings."""


class Herald:
    def __init__(self, screen: EventScreen[Boards], on_visit: Callable[[int], None]) -> None:
        self._screen, self._stage, self._kit = screen, screen.stage, screen.kit
        self._on_visit = on_visit
        self._waiting: deque[Callable[[], Scene]] = deque()
        self._pause = self._kit.motion.timer(_TIME_TO_ENJOY)
        self._prepare_next_scenes()

    def update(self) -> None:
        stage, scenes, live = self._stage, self._stage.scenes, self._screen.live
        engaged = self._screen.busy or self._kit.controls.pressed or stage.holds_popups
        if engaged or scenes.top is not self._screen or scenes.closing or not self._pause.done:
            return
        if self._waiting:
            scenes.push(self._waiting.popleft()())
        elif isinstance(live, Season) and (due := live.scene_due):
            play_scene(stage, live, due)
            self._prepare_next_scenes()

    def show(self, event: Event, floor: Floor) -> None:
        stage, live, effects = self._stage, self._screen.live, self._kit.effects
        match event:
            case PieceFound(activity=live.id):
                self._show_find(event.piece, floor)
            case BoardOpened(activity=live.id):
                self._waiting.append(partial(FloorPopup, stage, live, event.number, self._on_visit))
                effects.spray(CONFETTI, floor.portals[event.number].center, 0.5)
            case PieceQueued(activity=live.id):
                effects.spray(GLINTS, front_of_queue(floor.layout.queue).center)
            case Redeemed(board=floor.board.id):
                start, end = floor.layout.cells.centres[event.cell], experience_spot(floor.layout)
                effects.fly(SEASON_EXP, start, end, 42, on_landing=partial(self._land, end))
            case PrizeWon(activity=live.id) if isinstance(live, Season):
                self._show_prize(live, event.prize)

    def _show_find(self, piece: str, floor: Floor) -> None:
        live, motion, delay = self._screen.live, self._kit.motion, floor.table.animation.delay
        start = floor.shows.celebrate(piece)
        link = link_places(chain_place(floor.layout.goals), live).get(piece)
        self._pause = motion.timer(_TIME_TO_ENJOY)
        if start and link:
            land = partial(self._land, link.center)
            picture = piece_picture(piece)
            self._kit.effects.fly(
                picture, start, link.center, 60, delay=delay + 0.3, on_landing=land
            )
        if piece == live.goal.id:
            self._waiting.append(partial(GoalPopup, self._stage, live, self._screen.claim))

    def _show_prize(self, live: Season, key: str) -> None:
        kit = self._kit
        if any(key == stage_key(row) for row in live.stages.rows):
            kit.sound.play("level_up")
            kit.toasts.show(kit.say("side.level.reached", level=live.level), SEASON_EXP)
        for trophy in (row for row in live.trophies if key == trophy_key(row)):
            words = kit.say("side.trophy_won", name=kit.say(f"side.trophy.{trophy.id}"))
            kit.sound.play("victory")
            kit.toasts.show(words, self._screen.style.picture(trophy.id))

    def _land(self, spot: Point) -> None:
        self._kit.sound.play("points")
        self._kit.effects.spray(SPARKLES, spot, 0.7)

    def _prepare_next_scenes(self) -> None:
        if isinstance(live := self._screen.live, Season):
            for row in live.scenes[live.progress.scenes_seen :][:2]:
                prepare_dialogue(self._stage, row.dialogue)
