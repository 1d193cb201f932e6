import pickle

import pytest

from game.content.problems import ContentError
from game.persistence import table_cache
from game.persistence.table_cache import load_content_cached
from tests.support import content, edit_json


@pytest.fixture
def validations(monkeypatch):
    calls, load = [], table_cache.load_content
    monkeypatch.setattr(table_cache, "load_content", lambda at: calls.append(at) or load(at))
    return calls


def test_the_second_start_reads_the_same_tables_without_validating_them(data, home, validations):
    load_content_cached(data, home)
    assert load_content_cached(data, home).tables == content().tables
    assert len(validations) == 1


def test_an_edit_shows_at_once_and_a_bad_one_is_reported(data, home):
    load_content_cached(data, home)
    edit_json(data / "economy/wallet.json", lambda table: table.update(energy_cap=120))
    assert load_content_cached(data, home).tables.wallet.energy_cap == 120
    (data / "economy/wallet.json").unlink()
    with pytest.raises(ContentError, match=r"wallet\.json"):
        load_content_cached(data, home)


def test_a_cache_that_is_cut_short_or_holds_more_than_rows_is_passed_over(data, home, validations):
    load_content_cached(data, home)
    file, stranger = home / "tables.bin", pickle.dumps(print)
    stamps = table_cache.table_hash(data), table_cache._code_stamps()
    sealed = table_cache._seal(*stamps, stranger) + stranger
    for spoilt in (file.read_bytes()[:-9], sealed):
        file.write_bytes(spoilt)
        assert load_content_cached(data, home).tables == content().tables
    assert len(validations) == 3
