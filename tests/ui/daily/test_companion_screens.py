import pygame
import pytest

from game.base.units import MINUTE
from game.content.meta.companions import SkillRow, Trick
from game.core.board.moving import Move
from game.core.board.tapping import Tap
from game.core.cheats import Clear, Give, Put
from game.meta.companions import level_of, next_price
from game.ui.meta.pets import trick_picture
from game.ui.meta.rooms import Room, open_room
from game.ui.meta.screens.collections import CollectionsScreen
from game.ui.meta.screens.companions import CompanionsScreen
from game.ui.popups.not_enough_coins import NotEnoughCoinsPopup
from tests.support import coins, content, gems, only_orders, tuned, with_rows
from tests.ui.daily.support import reload


def opened(**changes):
    """With both rooms open from the first level."""
    rooms = ("companions", "collections")
    unlocks = with_rows("unlocks", lambda row: {"level": 1} if row.feature in rooms else {})
    return tuned(unlocks=unlocks, **changes)


@pytest.fixture
def grown(new_game):
    return new_game(opened(), reduced_motion=False)


def with_trick(driver, trick, deed):
    """Maple does it at the next chance."""
    others = [row for row in content().tables.skills if row.companion != "Maple"]
    skill = SkillRow(companion="Maple", trick=trick, deed=deed, every=1, power=999)
    reload(driver, opened(skills=[*others, skill]))


def merge(driver):
    driver.arrange(Put("FoodA01", "a1"), Put("FoodA01", "b1"), Move("a1", "b1"))


def flying(driver):
    return {flight.picture for flight in driver.kit.effects.flights}


def seen(driver, cell):
    return driver.page.table.animation.as_seen(driver.board.pieces)[cell]


def test_the_cushion_comes_with_the_feature_covers_nothing_and_its_pet_dozes(new_game):
    play = new_game(content())
    assert "pet" not in play.kit.controls.shown
    reload(play, opened())
    play.arrange(Give("Maple", 1), Give("FoodA03", 5))
    play.click_cell(next(cell for cell, _ in play.board.free_pieces()))
    shown, layout = dict(play.kit.controls.shown), play.page.layout
    perch = shown.pop("pet").rect
    assert not perch.collidelistall([layout.frame, layout.goal, layout.note, layout.info])
    assert not [name for name, control in shown.items() if perch.colliderect(control.rect)]
    assert not play.page.perch.is_dozing
    play.clock.now += MINUTE
    play.frame()
    assert play.page.perch.is_dozing
    reload(play, opened(switches={"companions": False}))
    play.key(pygame.K_p)
    assert play.top is play.page
    assert "pet" not in play.kit.controls.shown


def test_each_trick_travels_from_the_pet_and_its_piece_changes_when_it_lands(grown):
    grown.arrange(Clear(), Give("Maple", 1), Put("SimpleChest01", "g9"), Put("FoodA05", "g8"))
    grown.arrange(Put("FoodGenerator05", "d5"), Give("Energy", 50))
    pieces, purse = grown.board.pieces, gems(grown.game)
    pieces["g8"].bursts_at = grown.game.state.now + MINUTE
    pieces["d5"].charge.taps = 1
    hasty = next(row.id for row in content().tables.collections if row.perk == "haste")
    grown.game.state.meta.collections.append(hasty)
    grown.arrange(Give("Biscuit", 1), Tap("d5"))  # A new pet has the perks counted afresh.
    assert "meta/perks/haste" in flying(grown)
    for trick, cell, is_held in (
        (Trick.POP, "g8", lambda piece: piece.bursts_at is not None),
        (Trick.UNLOCK, "g9", lambda piece: piece.chest.locked),
        (Trick.WAKE, "d5", lambda piece: piece.charge.ready_at is not None),
    ):
        with_trick(grown, trick, "merges")
        merge(grown)
        assert trick_picture(trick) in flying(grown)
        assert is_held(seen(grown, cell))
        assert not is_held(grown.board.pieces[cell])
        grown.wait(0.7)
        assert not is_held(seen(grown, cell))
        assert cell in grown.page.table.animation.poses()
    assert grown.app.stage.hud.shown["Gem"] == gems(grown.game) == purse

    with_trick(grown, Trick.TIP, "merges")
    merge(grown)
    assert "icons/coin" in flying(grown)

    with_trick(grown, Trick.LIFT, "drops")
    only_orders(grown.game, "J7")
    before = set(grown.board.pieces)
    grown.arrange(Tap("d5"))
    (cell,) = set(grown.board.pieces) - before
    lifted = grown.board.pieces[cell].id
    assert content().merges_into[seen(grown, cell).id] == lifted
    grown.arrange(Put("FoodA05", cell))
    assert seen(grown, cell).id == "FoodA05"

    with_trick(grown, Trick.FETCH, "merges")
    merge(grown)
    starts = [pose.at for pose in grown.page.table.animation.poses().values()]
    assert any(map(grown.page.layout.perch.collidepoint, starts))


def test_enter_and_a_double_click_never_pay_and_too_few_coins_lead_to_the_board(grown):
    world, pets = grown.game.world, content().meta.companions
    grown.arrange(Give("ShardCinder", 99), Give("ShardMaple", 99), Give("Coin", 999))
    grown.key(pygame.K_p)
    grown.see(CompanionsScreen)
    grown.click("adopt")
    grown.click_at(grown.pointer)
    assert level_of(world, "Cinder") == 1
    grown.wait(0.5)
    grown.arrange(Give("Coin", next_price(world, pets["Cinder"])["Coin"] - 1 - coins(grown.game)))
    grown.click("train")
    assert isinstance(grown.top, NotEnoughCoinsPopup)
    grown.key(pygame.K_ESCAPE)
    grown.click("pet.Maple")
    grown.key(pygame.K_RETURN)
    assert (level_of(world, "Maple"), grown.top) == (0, grown.page)


def test_both_rooms_outlive_their_rows_and_scroll_to_the_last_of_thirty(grown):
    first = content().tables.collections[0]
    many = [first.model_copy(update={"id": f"Set{n}"}) for n in range(30)]
    many[-1] = many[-1].model_copy(update={"needs": dict.fromkeys(list(content().pieces)[:9], 1)})
    grown.kit.say.texts["en"] |= {f"collection.{row.id}": row.id for row in many}
    reload(grown, opened(collections=many))
    grown.arrange(*(Put(piece, "a1") for piece in many[-1].needs))
    open_room(grown.app.stage, Room.COLLECTIONS)
    grown.locate("take.Set29")
    grown.key(pygame.K_RETURN)
    assert grown.game.state.meta.collections == ["Set29"]
    reload(grown, opened(collections=[]))
    assert isinstance(grown.top, CollectionsScreen)

    open_room(grown.app.stage, Room.COMPANIONS, "Tinsel")
    screen = grown.see(CompanionsScreen)
    reload(grown, opened(collections=[], companions=content().tables.companions[:1]))
    assert screen.pet.id == "Cinder"
    reload(grown, opened(collections=[], companions=[], skills=[]))
    assert (grown.top, screen.pet) == (screen, None)
