"""What the popups of the saved queue share. Their rewards were paid when they fell due."""

from functools import partial

from pygame import FRect

from game.content.economy import CURRENCIES, Rewards
from game.content.flows import ANNOUNCEMENTS, Flow
from game.core.popups import Dismiss, due_popups, rewards_told_by
from game.core.state import DuePopup
from game.liveops.commands import Introduce
from game.ui.kit import theme
from game.ui.kit.effects import CONFETTI
from game.ui.kit.layout import centred, split
from game.ui.kit.widgets import Reward, button, reward_row
from game.ui.pictures import reward_picture
from game.ui.popups.popup import Popup
from game.ui.stage import Stage

# Two in a row are a treat. More than that is a queue to get through.
_A_PILE = 3


def draw_rewards(stage: Stage, rect: FRect, rewards: Rewards) -> list[FRect]:
    content = stage.game.content
    shown = [Reward(reward_picture(content, i), stage.name_of(i), n) for i, n in rewards.items()]
    return reward_row(stage.kit, rect, shown)


def fly_rewards(stage: Stage, rewards: Rewards, places: list[FRect]) -> None:
    kit, landed = stage.kit, partial(stage.kit.sound.play, "gift")
    for (item, amount), place in zip(rewards.items(), places, strict=False):
        if item in CURRENCIES:
            stage.hud.collect(CURRENCIES[item], max(0, amount), place.center)
        else:
            picture, end = reward_picture(stage.game.content, item), stage.scenes.page.gift_spot
            kit.effects.fly(picture, place.center, end, 84, on_landing=landed)


class QueuedPopup(Popup):
    ways_on = ("confirm",)

    def __init__(self, stage: Stage, due: DuePopup) -> None:
        super().__init__(stage)
        self.due, self.rewards = due, rewards_told_by(self.game.content, due)
        self.places: list[FRect] = []
        self.kit.effects.spray(CONFETTI, self.rect.midtop, 1.2)

    def leave(self) -> None:
        super().leave()
        self.stage.run(Dismiss(popup=self.due))
        fly_rewards(self.stage, self.rewards, self.places)

    def draw_own_rewards(self, rect: FRect) -> None:
        self.places = draw_rewards(self.stage, rect, self.rewards)

    def draw_buttons(self, rect: FRect, label: str) -> None:
        kit, place = self.kit, centred(rect.center, 230, rect.height)
        if len(self._pile()) >= _A_PILE:
            other, place = split(centred(rect.center, 440, rect.height), 2, 16)
            # Beside a reward, "skip" would read as giving it up.
            words = kit.say("collect_all" if self.rewards else "skip_all")
            button(kit, "skip_all", other, words, self._skip_all, theme.CREAM)
        button(kit, "confirm", place, label, self.accept, beckons=True)

    def _pile(self) -> list[DuePopup]:
        """The story is never part of it, nor the announcements that wait for its next visit."""
        flow, world = self.stage.scenes.page.flow, self.game.world
        due = self.stage.recall("pile", lambda: due_popups(world, flow) if flow else [])
        told = (one for one in due if rewards_told_by(world.content, one) or not one.subject)
        announces = self.kit.settings.announcements and flow is not Flow.BUILD
        return [*told, *(one for one in due if announces and one.kind in ANNOUNCEMENTS)]

    def _skip_all(self) -> None:
        pile = self._pile()
        self.close()
        self.stage.seen.update(pile)
        for due in pile:
            self.stage.run(Introduce() if due.kind in ANNOUNCEMENTS else Dismiss(popup=due))
