import errno
import os
from contextlib import closing
from pathlib import Path

import pytest

from game.base.errors import InputError
from game.persistence.atomic import write_atomically
from game.persistence.save_format import DamagedSaveError, NewerSaveError, to_bytes
from game.persistence.settings import load_settings
from game.persistence.store import SaveFailedError, SaveStore
from tests.support import fresh


@pytest.fixture
def store(home):
    """Saved twice: at 1 into the backup, and at 2."""
    with closing(SaveStore(home, "存档 1")) as opened:
        for moment in (1, 2):
            opened.write(to_bytes(fresh().state, moment))
        yield opened


def files(store):
    return {p.name: p.read_bytes() for p in store.path.parent.iterdir() if p.suffix != ".lock"}


def test_a_new_profile_is_missing_and_a_saved_one_loads(store, home):
    with closing(SaveStore(home, "other")) as other:
        assert other.load() is None
    assert (store.load().save.saved_at, store.load().recovered_from) == (2, None)


@pytest.mark.parametrize(
    "spoil",
    [lambda d: b"", lambda d: d[: len(d) // 2], lambda d: b"\x89PNG\xff\0\x81", lambda d: b"[]"],
    ids=["empty", "cut in half", "not JSON", "not a save"],
)
def test_a_bad_save_is_kept_and_the_backup_loads(store, spoil):
    bad = spoil(store.path.read_bytes())
    store.path.write_bytes(bad)
    loaded = store.load()
    store.write(to_bytes(loaded.save.state, 3))
    assert loaded.save.saved_at == 1
    assert loaded.recovered_from.read_bytes() == bad
    assert b'"saved_at":1,' in store.backup.read_bytes()


def test_with_no_good_backup_nothing_is_touched(store):
    store.path.write_text("{")
    store.backup.write_text("")
    before = files(store)
    with pytest.raises(DamagedSaveError, match="no good backup"):
        store.load()
    assert files(store) == before


def test_a_newer_save_is_refused_and_its_older_backup_is_not_used(store):
    store.path.write_text('{"format": 99, "anything": "else"}')
    before = files(store)
    with pytest.raises(NewerSaveError, match="format 99"):
        store.load()
    assert files(store) == before


def test_a_newer_backup_beside_a_readable_save_is_kept(store):
    store.backup.write_text('{"format": 99}')
    store.write(to_bytes(store.load().save.state, 3))
    assert b'{"format": 99}' in files(store).values()


def test_a_save_too_large_to_read_back_is_not_written(store):
    before = files(store)
    with pytest.raises(SaveFailedError, match="too large"):
        store.write(to_bytes(fresh().state, 3) + b" " * 2**23)
    assert files(store) == before


def test_a_second_copy_is_kept_out_until_the_first_closes(store, home):
    with pytest.raises(InputError, match="already open in another copy"):
        SaveStore(home, "存档 1")
    store.close()
    with closing(SaveStore(home, "存档 1")) as second:
        assert second.load().save.saved_at == 2


def test_a_full_disk_overwrites_nothing(store, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = files(store)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SaveFailedError, match="No space left"):
        store.write(to_bytes(fresh().state, 3))
    assert files(store) == before


def test_a_file_held_open_for_a_moment_is_replaced_on_a_later_try(tmp_path, monkeypatch):
    real, refusals = Path.replace, [PermissionError()] * 2

    def replace(draft, target):
        if refusals:
            raise refusals.pop()
        return real(draft, target)

    monkeypatch.setattr(Path, "replace", replace)
    write_atomically(tmp_path / "file", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"


@pytest.mark.parametrize("name", ["", "../up", "a/b", "a\\b", ".hidden", "NUL", "end.", "x" * 61])
def test_a_profile_name_cannot_be_a_path_or_a_device(home, name):
    with pytest.raises(InputError, match="cannot name a save"):
        SaveStore(home, name)


def test_bad_settings_are_kept_aside_and_the_defaults_apply(tmp_path):
    (tmp_path / "settings.json").write_text('{"music_volume": 900}')
    settings, fault = load_settings(tmp_path / "settings.json")
    assert settings.music_volume <= 100
    assert "music_volume" in fault
    assert (tmp_path / "settings.json.damaged").read_text() == '{"music_volume": 900}'
