import pytest

from game.persistence.watcher import Watcher


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner/old.json").write_text("1")
    return tmp_path


def test_files_saved_in_a_row_are_reported_together_and_once(folder):
    watcher = Watcher([folder])
    (folder / "inner/old.json").write_text("")
    assert watcher.poll(1.0) == []
    (folder / "inner/old.json").write_text("22")
    (folder / "new.onnx").write_text("3")
    assert watcher.poll(1.1) == watcher.poll(1.2) == []
    assert watcher.poll(1.3) == [folder / "inner/old.json", folder / "new.onnx"]
    assert watcher.poll(9.0) == []


def test_an_editors_drafts_are_passed_over_and_its_rename_is_seen(folder):
    watcher = Watcher([folder])
    for name in (".old.json.swp", "old.json~", "~$book.xlsx", "old.json.7.tmp"):
        (folder / "inner" / name).write_text("2")
    assert watcher.poll(1) == watcher.poll(2) == []
    (folder / "inner/old.json.7.tmp").replace(folder / "inner/old.json")
    assert (watcher.poll(3), watcher.poll(4)) == ([], [folder / "inner/old.json"])


def test_a_single_file_is_missed_when_it_goes(folder):
    file = folder / "inner/old.json"
    watcher = Watcher([file])
    file.unlink()
    assert (watcher.poll(1), watcher.poll(2)) == ([], [file])
