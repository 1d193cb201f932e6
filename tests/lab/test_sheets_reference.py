from game.content.liveops.schedules import LoopRow
from game.lab.sheets.descriptions import field_descriptions
from game.lab.sheets.forms import forms
from tools.make_reference import PAGE, reference


def test_a_field_is_described_by_its_docstring_or_by_that_of_a_base():
    descriptions = field_descriptions(LoopRow)
    assert descriptions["hour"] == "The hour at which it opens, in UTC."
    assert descriptions["id"] == "The window. Up to its last _, it names the theme."


def test_a_tables_notes_are_in_the_reference_and_not_in_its_sheets_title():
    note = "The player wins a tie."
    assert note in reference()
    assert note not in forms()["rankings"].description


def test_every_table_and_field_has_a_description():
    lacking = [form.name for form in forms().values() if not form.description]
    for form in forms().values():
        lacking += (
            f"{form.name}.{name}" for name, one in form.columns.items() if not one.description
        )
    assert not lacking


def test_the_reference_is_fresh():
    assert PAGE.read_text(encoding="utf-8") == reference(), "run python -m tools.make_reference"
