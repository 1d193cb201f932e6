"""Every act in the market goes through here, so that a double click never counts as two."""

from game.base.refusal import Reason, Refusal
from game.content.economy import Currency, Rewards
from game.content.meta.pouch import Cost
from game.core.command import AnyCommand
from game.ui.kit import theme
from game.ui.meta.parts import price_label
from game.ui.pictures import reward_picture
from game.ui.popups.checkout import begin_checkout
from game.ui.popups.confirm import ConfirmPopup
from game.ui.popups.not_enough_coins import NotEnoughCoinsPopup
from game.ui.popups.shop import ShopPopup
from game.ui.stage import Stage

_DOUBLE_CLICK = 0.35


class Till:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._pause = stage.kit.motion.timer(0)

    def pause(self) -> None:
        """For when something new has come under the pointer."""
        self._pause = self._stage.kit.motion.timer(_DOUBLE_CLICK)

    def is_meant(self) -> bool:
        """True for the first of a quick run of clicks."""
        if is_meant := self._pause.done:
            self.pause()
        return is_meant

    def claim(self, command: AnyCommand) -> None:
        if self.is_meant():
            self._stage.attempt(command)

    def check_out(self, product: str) -> None:
        if self.is_meant():
            begin_checkout(self._stage, product)

    def buy(self, command: AnyCommand, rewards: Rewards, cost: Cost) -> None:
        if not self.is_meant():
            return
        if isinstance(plan := self._stage.game.check(command), Refusal):
            self._turn_away(plan)
        elif cost.get(Currency.GEM):
            self._ask(command, rewards, cost)
        else:
            self._stage.attempt(command)

    def _ask(self, command: AnyCommand, rewards: Rewards, cost: Cost) -> None:
        stage, say = self._stage, self._stage.kit.say
        picture = reward_picture(stage.game.content, next(iter(rewards)))
        question = say("market.buy", goods=say.listed(stage.describe(rewards).splitlines()))
        title, answer = say("shop.buy.title"), [say("pay"), *price_label(stage, cost)]
        stage.scenes.push(
            ConfirmPopup(stage, title, picture, question, answer, theme.PURPLE, command)
        )

    def _turn_away(self, refusal: Refusal) -> None:
        stage = self._stage
        if refusal.reason is Reason.NOT_ENOUGH_COINS:
            stage.scenes.push(NotEnoughCoinsPopup(stage, refusal.lacking))
            return
        if refusal.reason is Reason.NOT_ENOUGH_GEMS and stage.game.content.shelf:
            stage.scenes.push(ShopPopup(stage, "gems"))
        stage.explain(refusal)
