"""The buttons that act on the selected piece."""

from functools import partial

from pygame import FRect

from game.base.grid import Cell
from game.base.refusal import Reason, Refusal
from game.core.activities.pieces import open_album
from game.core.board.collecting import worth_of
from game.core.board.selling import Sell, sell_price
from game.core.board.skipping import wait_of
from game.core.board.state import MAIN, Piece
from game.core.store.adverts import Viewing, adverts_left
from game.liveops.mechanics.boards.season import Season
from game.liveops.roster import roster
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset, split
from game.ui.kit.widgets import Icon, Label, button
from game.ui.pictures import SEASON_EXP, item_picture, piece_picture
from game.ui.popups.advert import advert_for, watch_advert
from game.ui.popups.paying import price_button
from game.ui.scenes.board.actions import BoardActions
from game.ui.stage import Stage


def draw_buttons(stage: Stage, actions: BoardActions, rect: FRect, cell: Cell) -> None:
    kit, content, piece = stage.kit, stage.game.content, actions.board.pieces[cell]
    left, right = split(rect, 2, 8)
    if piece.is_covered:
        kit.canvas.paragraph(kit.say("info.frozen"), theme.BODY, rect)
    elif piece.bursts_at is not None:
        gems = content.pieces[piece.id].gems
        price_button(stage, "buy", left, gems, partial(actions.pay, cell), kit.say("buy"))
        button(kit, "pop", right, kit.say("bubble.pop"), partial(actions.pop, cell), theme.BLUE)
    elif piece.id in content.card_packs and stage.ask(open_album):
        label: Label = [Icon("icons/cards"), kit.say("chest.open")]
        button(kit, "open", left, label, partial(actions.tap, cell))
        _draw_store(stage, actions, right, cell)
    elif piece.id in content.liveops.exports:
        label = [Icon("icons/gift"), kit.say("side.export.send")]
        button(kit, "collect", inset(rect, 20, 0), label, partial(actions.tap, cell))
    elif worth := worth_of(content, piece.id):
        label = [kit.say("collect"), Icon(item_picture(worth.currency)), str(worth.amount)]
        button(kit, "collect", inset(rect, 40, 0), label, partial(actions.tap, cell))
    elif (token := content.liveops.tokens.get(piece.id)) and (
        live := roster(stage.game.world).lives.get(token.activity)
    ):
        points = SEASON_EXP if isinstance(live, Season) else style_of(live).token
        label = [kit.say("collect"), Icon(points), str(token.points)]
        button(kit, "collect", inset(rect, 40, 0), label, partial(actions.tap, cell))
    elif piece.charge:
        _draw_produce(stage, actions, left, cell)
        _draw_sell(stage, actions, right, cell)
    elif piece.chest or piece.id in content.tools or piece.id in content.card_packs:
        strip = Cutter(rect)
        bin_icon, discard = [Icon("icons/bin")], partial(actions.sell, cell)
        place, tooltip = strip.right(rect.height, 8), kit.say("discard")
        button(kit, "sell", place, bin_icon, discard, theme.CREAM, tooltip=tooltip, icon_size=32)
        if piece.chest:
            _draw_open(stage, actions, strip.rest, cell)
        else:
            _draw_store(stage, actions, strip.rest, cell)
    else:
        _draw_sell(stage, actions, inset(rect, 50, 0), cell)


def _draw_store(stage: Stage, actions: BoardActions, rect: FRect, cell: Cell) -> None:
    """The warehouse stands by the main board."""
    if actions.board.id == MAIN:
        label = Icon("icons/warehouse"), stage.kit.say("store")
        button(stage.kit, "store", rect, label, partial(actions.store, cell), theme.BLUE)


def _draw_produce(stage: Stage, actions: BoardActions, rect: FRect, cell: Cell) -> None:
    kit, world, piece = stage.kit, stage.game.world, actions.board.pieces[cell]
    if wait := wait_of(world, piece):
        price_button(stage, "skip", rect, wait.gems, partial(actions.pay, cell), kit.say("skip"))
        return
    energy = stage.next_tap(piece).energy
    label: Label = [kit.say("produce"), Icon("icons/energy"), str(energy)]
    tap = partial(actions.tap, cell)
    button(kit, "produce", rect, label if energy else kit.say("produce"), tap, repeats=True)


def _draw_open(stage: Stage, actions: BoardActions, rect: FRect, cell: Cell) -> None:
    kit, piece = stage.kit, actions.board.pieces[cell]
    tap, pay, wait = (
        partial(actions.tap, cell),
        partial(actions.pay, cell),
        wait_of(stage.game.world, piece),
    )
    if wait is None:
        label = Icon("icons/key"), kit.say("chest.open")
        button(kit, "open", rect, label, tap, repeats=piece.id in stage.game.content.chests)
    elif piece.chest and piece.chest.opens_at is None:
        strip = Cutter(rect)
        price_button(stage, "skip", strip.right(122, 6), wait.gems, pay, kit.say("chest.now"))
        button(kit, "unlock", strip.rest, kit.say("chest.unlock"), tap)
    else:
        price_button(stage, "skip", rect, wait.gems, pay, kit.say("chest.open_now"))


def _draw_sell(stage: Stage, actions: BoardActions, rect: FRect, cell: Cell) -> None:
    plan = stage.preview(Sell(cell, actions.board.id))
    coins = sell_price(stage.game.content, actions.board.pieces[cell].id)
    tooltip = stage.reason(plan) if isinstance(plan, Refusal) else ""
    look = theme.GREY if tooltip else theme.ORANGE if coins else theme.CREAM
    sell = partial(actions.sell, cell)
    button(stage.kit, "sell", rect, actions.sell_label(coins), sell, look, tooltip=tooltip)


def draw_advert_button(stage: Stage, strip: Cutter, cell: Cell, piece: Piece) -> None:
    """At the end of the strip, if an advert would end its rest or free it from its bubble."""
    command = advert_for(stage, cell, piece)
    if command is None:
        return
    kit, plan = stage.kit, stage.preview(command)
    if isinstance(plan, Viewing):
        left = adverts_left(stage.game.world, plan.placement)
        look, tooltip = theme.GREEN, kit.say(f"advert.for_{plan.placement}", count=left)
    elif plan.reason is Reason.ADVERTS_USED:
        look, tooltip = theme.GREY, stage.reason(plan)
    else:
        return
    place, label = strip.right(46, 4).inflate(0, 14), [Icon("icons/video")]
    watch = partial(watch_advert, stage, command, piece_picture(piece.id))
    button(kit, "advert", place, label, watch, look, tooltip=tooltip, icon_size=32)
