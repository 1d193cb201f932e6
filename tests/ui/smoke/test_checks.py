"""Each fault is planted, and the run must find it by itself."""

import pytest
from pygame import FRect

from game.persistence.table_source import TableSource
from game.ui.app import use_no_devices
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.popups.message import MessagePopup
from game.ui.scene import Scene
from game.ui.smoke.checks.controls import misplaced
from game.ui.smoke.driver import expect
from game.ui.smoke.runner import Plan, run_tour
from game.ui.smoke.step import Tour, shows
from tests.support import DATA, START, content

BOX = FRect(10, 10, 90, 200)


def button(name, *rect):
    return Control(name, FRect(rect), on_click=lambda: None)


def tip(name, *rect):
    return Control(name, FRect(rect), tooltip="words")


def declare(*controls):
    return lambda kit: [kit.controls.add(control) for control in controls]


def in_chinese(key):
    def draw(kit):
        kit.say.language = "zh"
        kit.say(key)

    return draw


def paragraph(text):
    return lambda kit: kit.canvas.paragraph(text, theme.BODY, BOX)


PLANTED = {
    "long_line": (
        lambda kit: kit.canvas.text("Much too long a line", theme.BODY, BOX),
        "overflows",
    ),
    "long_paragraph": (paragraph("and so on " * 40), "overflows"),
    "wide_word": (paragraph("An incomprehensibility."), "overflows"),
    "wide_glyph": (paragraph("雪 \N{SNOWMAN WITHOUT SNOW}\N{PILE OF POO}"), "U+1F4A9"),
    "latin_glyph": (paragraph("a\x81b"), "U+0081"),
    "no_text": (lambda kit: kit.say("no.such.key"), "no.such.key is missing"),
    "english_only": (in_chinese("english.only"), "english.only is missing"),
    "english_copied": (in_chinese("english.copied"), "english.copied is missing or untranslated"),
    "no_picture": (lambda kit: kit.canvas.icon("icons/nil", (9, 9), 40), "icons/nil is missing"),
    "overlap": (declare(button("a", 0, 0, 90, 40), button("b", 80, 0, 90, 40)), "a and b overlap"),
    "outside": (declare(button("a", -9, 0, 90, 40)), "a leaves the window"),
}
FLEETING = {
    "fleeting_glyph": (paragraph("\N{PILE OF POO}"), "U+1F4A9"),
    "fleeting_picture": (lambda kit: kit.canvas.icon("icons/nix", (9, 9), 40), "icons/nix"),
}
"""Drawn in one frame, and in no photograph."""
SOUND = {"fits": paragraph("Snow 雪 ★ at C:/saves/a_very_long_name_2.json")}


class Easel(Scene):
    def __init__(self, draw):
        self.draw = draw


def step_that_draws(name, draw, *, for_the_photograph=True):
    def play(driver):
        scene = Easel(lambda: draw(driver.kit))
        driver.app.stage.scenes.renew(scene, lambda _: None)
        driver.frame()
        if for_the_photograph:
            driver.photo("easel")
        scene.draw = lambda: None

    play.__name__ = name
    return shows()(play)


@shows(MessagePopup)
def boastful(driver):
    driver.photo("easel")


@shows()
def before_a_restart(driver):
    step_that_draws("", PLANTED["long_line"][0], for_the_photograph=False).play(driver)
    driver.reopen()


@shows()
def stuck(driver):
    expect(False, "a miracle")


@shows()
def afterwards(driver):
    pass


@pytest.fixture(scope="module")
def results(tmp_path_factory, art_cache):
    use_no_devices()
    plan = Plan(
        TableSource(DATA), art_cache, tmp_path_factory.mktemp("out"), 1, START, (640, 400), "en"
    )
    vars(plan)["content"] = content()
    plan.texts["en"] |= {"english.only": "Hello", "english.copied": "Good day"}
    plan.texts["zh"]["english.copied"] = "Good day"
    drawings = {name: draw for name, (draw, _) in PLANTED.items()} | SOUND
    steps = [step_that_draws(name, draw) for name, draw in drawings.items()]
    steps += [
        step_that_draws(name, draw, for_the_photograph=False)
        for name, (draw, _) in FLEETING.items()
    ]
    tour = Tour("planted", (*steps, boastful, before_a_restart, stuck, afterwards), "mid-chapter")
    return {result.step: result for result in run_tour(plan, tour)}


@pytest.mark.parametrize("name", [*PLANTED, *FLEETING])
def test_a_planted_fault_fails_its_step(results, name):
    assert results[name].outcome == "failed"
    assert (PLANTED | FLEETING)[name][1] in results[name].faults[-1]


def test_a_sound_screen_passes_after_faulty_ones(results):
    assert (results["fits"].outcome, results["fits"].faults) == ("passed", [])


def test_misplaced_controls_are_marked_on_a_copy_of_the_photograph(results):
    assert results["overlap"].evidence == ["overlap-easel-marked.png"]


def test_a_step_must_photograph_what_it_declares(results):
    assert results["boastful"].faults == ["expected a photograph of MessagePopup"]


def test_a_restart_does_not_hide_a_fault(results):
    assert "Much too long a line" in results["before_a_restart"].faults[0]


def test_a_step_that_is_stuck_skips_the_rest_of_its_tour(results):
    assert results["stuck"].faults == ["expected a miracle"]
    assert results["afterwards"].outcome == "skipped"


CARD = button("card", 100, 100, 200, 100)
LIST = Control("list", FRect(0, 0, 400, 400), on_step=lambda steps: None)


@pytest.mark.parametrize(
    ("controls", "is_sound"),
    [
        ([CARD, button("neighbour", 300, 100, 200, 100)], True),
        ([CARD, button("on it", 120, 150, 80, 30)], True),
        ([CARD, button("on its corner", 280, 90, 30, 30)], True),
        ([tip("its prize", 120, 110, 80, 80), CARD], True),
        ([LIST, CARD], True),
        ([LIST, tip("passing", 60, 110, 80, 80), CARD], True),
        ([tip("in the way", 60, 110, 80, 80), CARD], False),
        ([button("buried", 120, 150, 80, 30), CARD], False),
        ([CARD, button("twin", 100, 100, 200, 100)], False),
        ([CARD, button("clipping its edge", 290, 120, 40, 40)], False),
        ([LIST, CARD, button("next row", 100, 190, 200, 100)], False),
        ([CARD, tip("over it all", 90, 90, 220, 120)], False),
    ],
)
def test_nesting_is_told_from_collision(controls, is_sound):
    assert (not list(misplaced(controls, FRect(0, 0, 1280, 800)))) is is_sound
