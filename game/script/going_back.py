"""The verbs that put another state in the game's place."""

from game.base.errors import InputError
from game.core.explanations import Explanations
from game.core.state import GameState
from game.engine.new_game import new_game
from game.persistence.presets import load_preset
from game.persistence.snapshots import Snapshots
from game.script.arguments import NEW_GAME
from game.script.replies import OwnVerb, Reply, printed, reply_to
from game.script.timeline import Timeline
from game.session import Session


class GoingBack:
    def __init__(self, session: Session, timeline: Timeline, snapshots: Snapshots) -> None:
        self._session, self._timeline, self._snapshots = session, timeline, snapshots
        self.verbs = {
            "rewind": OwnVerb("[N]", "take back the last step, or the last N", self._rewind),
            "forward": OwnVerb("[N]", "go forward again after a rewind", self._forward),
            "snapshot save": OwnVerb("NAME", "put the game by under that name", self._save),
            "snapshot load": OwnVerb("NAME", "go on from that snapshot", self._load),
            "preset": OwnVerb("PRESET", f"go on from a shipped save, or {NEW_GAME}", self._preset),
        }

    def _rewind(self, steps: int = 1) -> Reply:
        if steps > self._timeline.behind:
            raise InputError(f"cannot go back {steps}: the most is {self._timeline.behind}")
        return reply_to(self._timeline.travel(-steps) if steps else [])

    def _forward(self, steps: int = 1) -> Reply:
        if steps > self._timeline.ahead:
            raise InputError(f"cannot go forward {steps}: the most is {self._timeline.ahead}")
        return reply_to(self._timeline.travel(steps) if steps else [])

    def _save(self, name: str) -> Reply:
        self._snapshots.save(name, self._session.game.state)
        return printed("path", str(self._snapshots.path(name)))

    def _load(self, name: str) -> Reply:
        return self._go_on_from(self._snapshots.load(name))

    def _preset(self, name: str) -> Reply:
        game = self._session.game
        if name == NEW_GAME:
            reasons = Explanations()
            fresh = new_game(game.content, game.state.chance.seed, game.state.utc, reasons)
            reply = self._go_on_from(fresh.state)
            self._session.recall(orders=reasons.orders)
            return reply
        state = load_preset(name)
        state.move_to(game.state.utc)
        return self._go_on_from(state)

    def _go_on_from(self, state: GameState) -> Reply:
        self._session.recall()
        return reply_to(self._session.restore(state))
