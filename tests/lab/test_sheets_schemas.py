import json
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from jsonschema import Draft7Validator

from game.lab.sheets.schemas import write_schemas
from tests.support import DATA


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def schemas(tmp_path_factory):
    folder = tmp_path_factory.mktemp("schemas")
    write_schemas(folder, DATA)
    return folder


def accepts(schemas, name, document):
    return Draft7Validator(read(schemas / f"{name}.schema.json")).is_valid(document)


def test_the_editors_settings_give_every_shipped_file_a_schema_that_it_meets(schemas):
    checked = set()
    for entry in read(schemas / "vscode-settings.json")["json.schemas"]:
        schema = read(Path(url2pathname(urlparse(entry["url"]).path)))
        for pattern in entry["fileMatch"]:
            for file in DATA.glob(pattern.removeprefix("**/data/")):
                Draft7Validator(schema).validate(read(file))
                checked.add(file)
    assert checked == set(DATA.rglob("*.json"))


def test_a_schema_is_sound_and_describes_its_fields(schemas):
    schema = read(schemas / "rivals.schema.json")
    Draft7Validator.check_schema(schema)
    assert schema["items"]["properties"]["count"] == {
        "description": "How many rivals are in the tier.",
        "type": "integer",
        "minimum": 0,
        "maximum": 100,
    }


GENERATOR = {"id": "G", "energy": 1, "taps": 5, "main_drops": {"A": 1}}


@pytest.mark.parametrize(
    "fault",
    [
        {"tap": 5},
        {"taps": 0},
        {"taps": 5.5},
        {"kind": "odd"},
        {"main_drops": {"A": -1}},
        {"main_drops": {"no id": 1}},
    ],
)
def test_a_bad_row_fails(schemas, fault):
    assert accepts(schemas, "generators", [GENERATOR])
    assert not accepts(schemas, "generators", [GENERATOR | fault])


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ({"set": {"switches.dda": True}}, {"set": {"switches.ddb": True}}),
        ({"set": {"pieces.*.bubble_percent": 100}}, {"set": {"pieces.*.bubble_percent": 101}}),
        ({"set": {"chests.C.pool.A": None}}, {"set": {"chests.C.pool.A": "x"}}),
        ({"rows": {"pieces": [{"id": "A", "gems": 1}]}}, {"rows": {"pieces": [{"gems": 1}]}}),
        ({"remove": {"goods": ["A"]}}, {"remove": {"good": ["A"]}}),
        ({"tables": {"generators": [GENERATOR]}}, {"tables": {"generators": []}}),
    ],
)
def test_an_overlay_and_its_groups_are_checked_against_the_tables(schemas, good, bad):
    group = {"name": "a", "percent": 100}
    assert accepts(schemas, "overlay", good | {"test": "t", "groups": [group | good]})
    assert not accepts(schemas, "overlay", bad)
    assert not accepts(schemas, "overlay", {"test": "t", "groups": [group | bad]})
