import pytest

from game.base.decoding import MAX_DEPTH, MAX_FILE_BYTES, decode, parse_json
from game.base.errors import InputError


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk"]
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_every_encoding_and_line_ending_reads_alike(encoding, ending):
    text = '{"name": "麦穗",\n"on": "是"}\n'
    assert decode(text.replace("\n", ending).encode(encoding)) == text


def test_western_accents_are_not_taken_for_chinese():
    assert decode('"Crème brûlée"'.encode("cp1252")) == '"Crème brûlée"'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[\n{"a": 1},\n]', "line 2: a trailing comma"),
        ('{"a": 1,\n "b": {"a": 2},\n "a": 3}', "line 3, a: the key stands twice"),
        ('{"a": 1, "a ": 3}', "line 1, a: the key stands twice"),
        ('{"a" 1}', "line 1, column 6"),
        ("[" * 100_000, f"nested deeper than the limit of {MAX_DEPTH}"),
        ("1" * 9000, "too many digits"),
    ],
    ids=["comma", "key", "spaced key", "colon", "depth", "digits"],
)
def test_bad_json_names_its_cause_and_line(text, message):
    with pytest.raises(InputError, match=message):
        parse_json(text)


def test_brackets_and_quotes_in_text_are_not_structure():
    assert parse_json('{"a": "' + '[\\"' * 99 + '"}') == {"a": '["' * 99}


def test_a_file_past_the_size_limit_is_refused():
    with pytest.raises(InputError, match="over the limit of 8 MB"):
        decode(b" " * (MAX_FILE_BYTES + 1))
