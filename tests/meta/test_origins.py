from game.base.refusal import Reason
from game.content.meta.perks import OutfitSetRow
from game.content.player import PROFILE_KINDS
from game.core.cheats import Give
from game.meta.origins import Means, lock_on_origin, origins_of
from game.meta.perks import bonus_steps
from tests.meta.support import only_one, valley
from tests.support import content, do, with_rows

PRIZE = {"HatBaker": 1}


def origins(game, look="HatBaker"):
    return {one.means: one for one in origins_of(game.world, game.content.looks[look])}


def test_every_look_of_the_wardrobe_is_free_or_can_be_had():
    game = valley()
    looks = [row for row in content().tables.looks if row.kind not in PROFILE_KINDS]
    assert [row.id for row in looks if row.builds != 0 and not origins(game, row.id)] == []


def test_what_play_earns_comes_before_what_purchases_do():
    game = valley(
        achievements=only_one("achievements", rewards=PRIZE, deed="coins", amount=500),
        point_prizes=only_one("point_prizes", rewards=PRIZE, points=70),
        sign_ins=with_rows("sign_ins", lambda _: {"rewards": PRIZE}),
        looks=with_rows("looks", lambda row: {"builds": 9} if row.id in PRIZE else None),
    )
    game.state.meta.tally["coins"], game.state.meta.market.points = 120, 30
    do(game, Give("OutfitBundle", 2))
    assert [(means, one.have, one.need) for means, one in origins(game).items()] == [
        (Means.BUILDS, 0, 9),
        (Means.ACHIEVEMENT, 120, 500),
        (Means.WISH, 0, 0),
        (Means.BUNDLE, 2, 0),
        (Means.PRIZE, 0, 0),
        (Means.POINTS, 30, 70),
    ]


def test_a_way_that_is_switched_off_is_left_out_and_a_locked_one_says_why():
    assert Means.WISH not in origins(valley(switches={"wishing_well": False}))
    for level, reason in ((1, Reason.NOT_UNLOCKED), (40, None)):
        game = valley(level=level)
        lock = lock_on_origin(game.world, origins(game)[Means.WISH])
        assert (lock and lock.reason) == reason


def test_a_step_of_a_bonus_is_where_it_grows_and_within_reach():
    row = OutfitSetRow(id="Baker", perk="tips", per_mille=[0, 20, 20, 50, 90])
    assert bonus_steps(row) == {20: 2, 50: 4}
