import pygame
import pytest

from game.content.player import GARMENTS, LookKind
from game.core.cheats import Give
from game.core.player.looks import Wear, worn
from game.ui.meta.rooms import Room
from game.ui.meta.screens.well import WellScreen
from game.ui.name_card import worn_title
from game.ui.popups.profile import ProfilePopup
from tests.support import content, switched, tuned, with_rows
from tests.ui.daily.support import enter, reload


@pytest.fixture
def hands(new_game):
    """On the board, at the level of the wardrobe."""
    play = new_game(content())
    play.minds_events = False
    play.game.state.story.level = play.game.content.unlocks["wardrobe"]
    return play


def outfit(hands):
    return {worn(hands.game.world, kind).id for kind in GARMENTS}


def frame_colour(hands):
    hands.frame()
    frame = hands.page.layout.frame
    return hands.kit.canvas.target.get_at((frame.left + 7, frame.centery))


def test_trying_on_wears_nothing_and_a_set_is_worn_as_far_as_it_is_owned(hands):
    plain, screen = outfit(hands), enter(hands, Room.WARDROBE, "CoatAurora")
    assert (screen.rack.picked.id, outfit(hands)) == ("CoatAurora", plain)
    assert "wear" not in hands.kit.controls.shown
    hands.click("undo")
    assert screen.fitting.shown(LookKind.COAT).id == "CoatPlain"
    hands.arrange(Give("HatRanger", 1), Give("CoatRanger", 1))
    hands.click("set.Ranger")
    hands.click("set.Ranger")
    assert outfit(hands) - plain == {"HatRanger", "CoatRanger"}
    assert screen.fitting.shown(LookKind.SCARF).id == "ScarfRanger"


def test_a_sign_leads_to_the_pool_that_holds_a_missing_look(hands):
    reload(hands, tuned(unlocks=with_rows("unlocks", lambda _: {"day": 1})))
    enter(hands, Room.WARDROBE, "HatAurora")
    hands.click("origin.0")
    pool = next(row.pool for row in content().tables.wishes if "HatAurora" in row.items)
    assert hands.see(WellScreen).subject == pool


def test_the_board_follows_the_skin_its_table_and_the_switch(hands):
    plain = frame_colour(hands)
    hands.arrange(Give("SkinGlacier", 1), Wear("SkinGlacier"))
    glacier = frame_colour(hands)
    reload(hands, tuned(skins=with_rows("skins", lambda _: {"frame": "#ff0000"})))
    red = frame_colour(hands)
    reload(hands, switched(wardrobe=False))
    assert (glacier.b > glacier.r, red.r > red.b, frame_colour(hands)) == (True, True, plain)

    hands.app.stage.scenes.push(ProfilePopup(hands.app.stage))
    hands.see(ProfilePopup)
    assert (worn_title(hands.game.world), Room.WARDROBE in hands.kit.controls.shown) == (
        None,
        False,
    )


def test_the_room_outlasts_its_switch_its_rows_and_a_crowded_table(hands):
    hands.arrange(Give("HatBaker", 1))
    screen, tables = enter(hands, Room.WARDROBE, "HatBaker"), content().tables
    reload(hands, switched(wardrobe=False))
    hands.key(pygame.K_RETURN)
    assert (hands.top, "HatBaker" in outfit(hands)) == (screen, False)

    free = [row for row in tables.looks if row.builds == 0]
    titles = [row for row in tables.titles if row.id in {look.id for look in free}]
    reload(hands, tuned(looks=free, outfits=[], outfit_sets=[], skins=[], titles=titles))
    for tab in ("boards", "titles", "outfits"):
        hands.click(f"tab.{tab}")
        assert screen.rack.picked in free

    hats = [
        tables.looks[-1].model_copy(update={"id": f"Hat{n}", "kind": LookKind.HAT})
        for n in range(30)
    ]
    reload(hands, tuned(looks=[*tables.looks, *hats]))
    screen.fitting.try_on(hats[-1])
    assert hands.locate("look.Hat29")
