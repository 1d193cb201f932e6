"""Where a run's tables come from: a folder, and the overlays on it."""

from dataclasses import dataclass
from pathlib import Path

from game.base.decoding import decode, parse_json
from game.base.errors import InputError, suggestion
from game.content.loader import load_content, read_bytes
from game.content.overlays import Overlay, overlay_from
from game.content.problems import ContentError, Problem
from game.content.rulebook import Rulebook
from game.content.spelling import as_spelt
from game.persistence.folders import shipped, user_path
from game.persistence.model_files import ModelFiles
from game.persistence.table_cache import load_content_cached

OVERLAYS = "overlays"


@dataclass(frozen=True)
class TableSource:
    folder: Path
    overlays: tuple[Path, ...] = ()

    def load(self, cache: Path | None = None) -> Rulebook:
        base = load_content_cached(self.folder, cache) if cache else load_content(self.folder)
        overlays = [read_overlay(path) for path in self.overlays]
        return Rulebook(base, overlays, ModelFiles(self.folder))


def read_overlay(path: Path) -> Overlay:
    try:
        document = parse_json(decode(read_bytes(path)))
    except InputError as error:
        raise ContentError([Problem(str(path), str(error))]) from None
    return overlay_from(str(path), document)


def overlays_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted((folder / OVERLAYS).glob("*.json"))}


def find_overlay(typed: str, folder: Path) -> Path:
    """By its path, or by its name among the folder's overlays or the game's own."""
    if (path := user_path(typed)).exists() and not path.is_dir():
        return path
    named = overlays_in(shipped("data")) | overlays_in(folder)
    if found := named.get(as_spelt(typed.removesuffix(".json"), named)):
        return found
    if typed and path.is_dir():
        raise InputError(f"{typed}: is a folder; an overlay is one file, and tables go with --data")
    hint = suggestion(path.stem, named) or f". There are: {', '.join(named)}"
    raise InputError(f"{typed}: there is no such overlay{hint}")
