"""Every act in the market goes through here, so that a double click never counts as two."""

from game.content.economy import Rewards
from game.content.meta.pouch import Cost
from game.core.command import AnyCommand
from game.ui.kit.controls import ClickGuard
from game.ui.pictures import reward_picture
from game.ui.popups.checkout import begin_checkout
from game.ui.popups.shortfall import buy_or_offer
from game.ui.stage import Stage


class Till(ClickGuard):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.kit.motion)
        self._stage = stage

    def claim(self, command: AnyCommand) -> None:
        if self.is_meant():
            self._stage.attempt(command)

    def check_out(self, product: str) -> None:
        if self.is_meant():
            begin_checkout(self._stage, product)

    def buy(self, command: AnyCommand, rewards: Rewards, cost: Cost) -> None:
        if self.is_meant():
            stage = self._stage
            picture = reward_picture(stage.game.content, next(iter(rewards)))
            goods = stage.kit.say.listed(stage.describe(rewards).splitlines())
            buy_or_offer(stage, command, cost, picture, "market.buy", goods=goods)
