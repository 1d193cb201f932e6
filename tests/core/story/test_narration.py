from game.content.flows import Flow
from game.content.mail import Mail
from game.core.cheats import Give, JumpToLevel
from game.core.player.inbox import CollectLetter, Receive
from game.core.popups import Dismiss, due_popups, queued_popups
from game.core.story.building import Begin, Build, Finish
from game.core.story.narration import journal
from game.liveops.commands import Introduce
from tests.support import coins, do, energy, fresh, gifts, refusal, reloaded, rich, tuned, with_rows


def queue(game):
    return [(due.kind, due.subject) for due in queued_popups(game.world)]


def test_the_first_launch_has_an_intro_and_a_prologue_only_if_switched_on():
    assert queue(fresh()) == [("dialogue", "intro"), ("opening", "1001_opening")]
    assert queue(fresh(tables=tuned(story={"prologue": True})))[0] == ("dialogue", "prologue")


def test_dialogue_comes_before_and_after_a_build_and_before_only_once():
    game = rich(5)
    do(game, Begin(), Begin())
    assert queue(game) == [("dialogue", "1001_before_armchair")]
    do(game, Dismiss(), Finish())
    assert queue(game) == [("dialogue", "1001_after_armchair"), ("build_reward", "6")]


def test_the_end_of_a_chapter_tells_all_in_order_pays_nothing_and_survives_restarts():
    game, told = rich(15), []
    do(game, Begin(), Dismiss(), Finish())
    before = coins(game), energy(game), gifts(game)
    while queue(game):
        told.append(queue(game)[0])
        do(game, Dismiss())
        game = reloaded(game).game
    assert told == [
        ("dialogue", "1001_after_painting"),
        ("level_up", "5"),
        ("welcome", "5"),
        ("closing", "1001_closing"),
        ("next_chapter", "1001"),
        ("opening", "1053_opening"),
    ]
    assert (coins(game), energy(game), gifts(game)) == before
    assert refusal(game, Dismiss()) == "no_popup"


def test_the_last_build_leads_to_the_ending():
    game = rich(1130)
    do(game, Begin(), Finish())
    assert [kind for kind, _ in queue(game)][-3:] == ["closing", "ending", "finale"]


def test_a_scripts_build_skips_the_story():
    game = fresh()
    do(game, Give("Coin", 1000), *[Build()] * 16)
    assert {kind for kind, _ in queue(game)} == {"level_up", "welcome"}


def test_the_home_flow_goes_by_weight_with_the_rating_last_and_each_unit_by_its_condition():
    def home(game):
        return list(dict.fromkeys(due.kind for due in due_popups(game.world, Flow.HOME)))

    game = fresh()
    assert home(game) == []
    do(game, JumpToLevel(9), Receive(Mail(id="a", title="A notice")))
    assert home(game) == ["level_up", "welcome", "offer", "album_start", "event_start", "rating"]
    do(game, Introduce())
    do(game, Receive(Mail(id="b", title="A parcel", rewards={"Gem": 1})))
    assert home(game) == ["inbox", "level_up", "welcome", "rating"]
    level = tuned(popups=with_rows("popups", lambda row: {"weight": 1 + (row.kind == "welcome")}))
    assert home(reloaded(game, level).game) == ["welcome", "inbox", "level_up", "rating"]
    do(game, CollectLetter(), Dismiss(everything=True))
    assert home(game) == ["rating"]


def test_the_journal_holds_what_has_been_reached_in_the_order_it_came():
    game = rich(3)
    do(game, Build("1001_3"))
    told = [row.id.removeprefix("1001_") for row in journal(game.world, "1001")]
    assert told[:3] == ["intro", "opening", "before_medicine"]
    assert told[-4:] == ["after_window", "how_to_play", "before_chandelier", "after_chandelier"]
    game = rich(16 + 6)
    assert journal(game.world, "1001")[-1].id == "1001_closing"
    assert [row.id for row in journal(game.world, "1053")] == [
        "1053_opening",
        "1053_build_3",
        "1053_build_6",
    ]


def test_the_journal_never_gives_the_ending_away():
    assert "ending" not in [row.id for row in journal(rich(1130).world, "1089")]
    assert "ending" not in [row.id for row in journal(rich(16).world, "1053")]
    assert journal(rich(1131).world, "1089")[-1].id == "ending"
