"""What a mechanic may do to its run: enter it, draw for it, and award its prizes."""

from game.base.chance import Chance
from game.base.units import Millis
from game.content.economy import Rewards
from game.content.flows import PopupKind
from game.content.liveops.activities import ActivityRow
from game.core.activities.state import Prize, Run, Status
from game.core.state import DuePopup
from game.core.world import World
from game.liveops.events import ActivityChanged, ActivityEntered, PrizeWon

GRAND_PRIZE = "grand"


class RunContext:
    """One run, with its row and its world. The base of `Live`."""

    def __init__(self, world: World, row: ActivityRow, run: Run) -> None:
        self.world, self.state, self.index = world, world.state, world.content.liveops
        self.id, self.row, self.run = row.id, row, run

    @property
    def now(self) -> Millis:
        """The game's time, which stands still here once the run has ended."""
        ends_at = self.run.ends_at
        return self.state.now if ends_at is None or self.state.now < ends_at else ends_at

    def chance_for(self, topic: object) -> Chance:
        """Draws that depend on the seed, the edition and the topic, and leave the state alone."""
        return self.state.chance.keyed_by(f"{self.id}/{self.run.edition.key}/{topic}")

    def enter(self) -> None:
        """Gives the player a stake in the run, so that the clock stops for it from now on."""
        if not self.run.entered:
            self.run.entered = True
            self.world.emit(ActivityEntered(self.id))

    def set_status(self, status: Status) -> None:
        self.run.status = status
        self.world.emit(ActivityChanged(self.id, status, self.run.edition.theme))

    def award(self, key: str, rewards: Rewards) -> None:
        """Adds a prize to those that wait to be claimed."""
        if not rewards:
            return
        self.enter()
        self.run.unclaimed.append(Prize(key, dict(rewards)))
        self.world.emit(PrizeWon(self.id, key))
        if self.row.pops_up:
            self.pop_up()

    def award_grand_prize(self) -> None:
        if not self.run.grand_prize_won:  # A designer may lengthen what has been finished.
            self.run.grand_prize_won = True
            self.award(GRAND_PRIZE, self.row.grand_prize)

    def pop_up(self) -> None:
        if (popup := DuePopup(PopupKind.EVENT_RESULT, self.id)) not in self.state.popups:
            self.state.popups.append(popup)

    def withdraw_popup(self) -> None:
        result = DuePopup(PopupKind.EVENT_RESULT, self.id)
        self.state.popups = [popup for popup in self.state.popups if popup != result]

    def is_unclaimed(self, key: str) -> bool:
        return any(prize.key == key for prize in self.run.unclaimed)
