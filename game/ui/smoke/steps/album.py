"""The card album: a pack opened on the board, a set claimed, and a star chest."""

from math import inf

import pygame

from game.content.economy import Currency
from game.core.cheats import Clear, Put
from game.liveops.cheats import Score
from game.liveops.mechanics.cards.album import Album, set_key
from game.liveops.roster import roster
from game.ui.events.screens.album.close_up import CloseUpPopup
from game.ui.events.screens.album.easel import Easel
from game.ui.events.screens.album.packs import PacksPage
from game.ui.events.screens.album.reveal import RevealPopup
from game.ui.events.screens.album.screen import AlbumScreen
from game.ui.events.screens.album.set_page import SetPage
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.events import (
    read_how_to,
    settle_on_board,
    start_with,
)
from game.ui.smoke.step import shows

_CELL = "d5"


def album_of(driver: Driver) -> Album:
    live = roster(driver.game.world).lives[next(iter(driver.game.content.liveops.albums))]
    assert isinstance(live, Album)
    return live


def tap_pack(driver: Driver, pack: str) -> RevealPopup:
    if _CELL in driver.board.pieces:
        driver.arrange(Clear(_CELL))
    driver.arrange(Put(pack, _CELL))
    driver.wait(0.5)
    driver.tap(_CELL)
    reveal = driver.top
    expect(isinstance(reveal, RevealPopup), "the pack to open at once")
    assert isinstance(reveal, RevealPopup)
    return reveal


def finish_painting(driver: Driver, easel: Easel) -> None:
    driver.frame()
    easel.work(seconds=inf)
    driver.frame()


@shows(BoardPage)
def pack_out_of_season(driver: Driver) -> None:
    """Below the album's level."""
    settle_on_board(driver)
    wallet, pack = driver.game.state.wallet, driver.game.content.tables.card_packs[0]
    driver.arrange(Put(pack.id, _CELL))
    energy = wallet[Currency.ENERGY]
    driver.select(_CELL)
    driver.photo("panel")
    driver.click("collect")
    expect(wallet[Currency.ENERGY] == energy + pack.energy, "the pack's energy")


@shows(RevealPopup)
def card_pack(driver: Driver) -> None:
    """Each set lacks one card, so that any new card fills a set."""
    start_with(driver, next(iter(driver.game.content.liveops.albums)))
    album, packs = album_of(driver), driver.game.content.card_packs.values()
    pack = max((one for one in packs if one.sure_after), key=lambda one: one.cards)
    last = {cards[-1].key for cards in album.cards_by_set.values()}
    album.progress.cards = [card.key for card in album.cards if card.key not in last]
    album.progress.dry_packs[pack.id] = pack.sure_after or 0
    opening = tap_pack(driver, pack.id).opening
    assert opening is not None
    expect(album.progress.sets, "the pack to fill a set before its show has ended")
    driver.wait(0.6)
    driver.photo("shaking")
    driver.click_at(driver.kit.canvas.bounds.center)
    driver.until(lambda: opening.show.done, "a click to hurry the show")
    finish_painting(driver, opening.easel)
    driver.photo("cards")
    driver.click("album")
    driver.see(AlbumScreen)
    expect(not driver.game.state.popups, "the pack's popup to have gone")


@shows(AlbumScreen, CloseUpPopup)
def card_album(driver: Driver) -> None:
    screen, wallet = driver.see(AlbumScreen), driver.game.state.wallet
    row = screen.live.sets[screen.live.progress.sets[0] - 1]
    if isinstance(screen.page, SetPage):
        driver.click("back")
    finish_painting(driver, screen.easel)
    driver.photo("contents")
    driver.click(f"set.{row.set}")
    energy = wallet[Currency.ENERGY] + row.rewards.get(Currency.ENERGY, 0)
    driver.click("claim")
    is_paid = wallet[Currency.ENERGY] == energy and not screen.live.is_unclaimed(set_key(row))
    expect(is_paid, f"set {row.set} to pay {row.rewards}")
    driver.key(pygame.K_RIGHT)
    expect(isinstance(screen.page, SetPage) and screen.page.row != row, "the page to turn")
    driver.wait(0.6)
    finish_painting(driver, screen.easel)
    driver.photo("set")
    driver.click("card.8")
    driver.see(CloseUpPopup)
    finish_painting(driver, screen.easel)
    driver.photo("card")
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_ESCAPE)
    read_how_to(driver)


@shows(AlbumScreen)
def star_chest(driver: Driver) -> None:
    screen, state = driver.see(AlbumScreen), driver.game.state
    driver.click("packs")
    driver.key(pygame.K_LEFT)
    packs = list(driver.game.content.card_packs.values())
    expect(isinstance(screen.page, PacksPage) and screen.page.pack == packs[-1], "the last pack")
    finish_painting(driver, screen.easel)
    driver.photo("packs")
    driver.click("back")
    chest = screen.live.index.star_chests[1]
    driver.arrange(Score(screen.live.id, chest.stars))
    spare = state.activities.stars - chest.stars
    gifts = len(state.gifts) + sum(
        n for i, n in chest.rewards.items() if i in driver.game.content.pieces
    )
    driver.click("chests")
    driver.click("chest.1")
    expect(state.activities.stars == spare and len(state.gifts) == gifts, "stars to buy the chest")
    driver.wait(0.3)
    driver.photo("chests")
    driver.click("close")
    driver.see(BoardPage)


STEPS = (pack_out_of_season, card_pack, card_album, star_chest)
