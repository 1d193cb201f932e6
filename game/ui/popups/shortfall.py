"""A player who is short of something is led to where more of it is to be had."""

from game.base.refusal import Reason, Refusal
from game.content.economy import Currency
from game.content.features import Feature
from game.content.meta.pouch import Cost
from game.core.command import AnyCommand
from game.core.unlocks import is_unlocked
from game.core.world import World
from game.ui.popups.energy import EnergyPopup
from game.ui.popups.not_enough_coins import NotEnoughCoinsPopup
from game.ui.popups.paying import ask_to_pay
from game.ui.popups.shop import ShopPopup
from game.ui.stage import Stage


def sells_gems(world: World) -> bool:
    return bool(world.content.shelf) and is_unlocked(world, Feature.SHOP)


def turn_away(stage: Stage, refusal: Refusal) -> None:
    """A refusal that no popup answers is explained."""
    if refusal.reason is Reason.NOT_ENOUGH_COINS:
        stage.scenes.push(NotEnoughCoinsPopup(stage, refusal.lacking))
    elif refusal.reason is Reason.NO_ENERGY:
        stage.scenes.push(EnergyPopup(stage))
    else:
        if refusal.reason is Reason.NOT_ENOUGH_GEMS and sells_gems(stage.game.world):
            stage.scenes.push(ShopPopup(stage, "gems"))
        stage.explain(refusal)


def attempt_or_offer(stage: Stage, command: AnyCommand) -> None:
    if refusal := stage.run(command):
        turn_away(stage, refusal)


def buy_or_offer(
    stage: Stage, command: AnyCommand, cost: Cost, picture: str, topic: str, **values: object
) -> None:
    """As `ask_to_pay`, for a price in anything."""
    if isinstance(refusal := stage.game.check(command), Refusal):
        turn_away(stage, refusal)
    else:
        gems = cost.get(Currency.GEM, 0)
        ask_to_pay(stage, command, gems, picture, topic, advert=None, whole_cost=cost, **values)
