"""Renders drawings side by side, or stacked as a story scene, so that an artist can judge them.

python -m tools.contact_sheet sheet.png assets/art/pieces/Food*.svg --size 72
python -m tools.contact_sheet room.png --scene walls.svg floor.svg door.svg
"""

import argparse
import io
import time
from pathlib import Path

import pygame

from game.ui.kit.palette import Palette
from game.ui.kit.svg import rasterise, view_box

SHARED = Path(__file__).parent.parent / "assets" / "art" / "shared.svg"
SCENE_SIZE = (1800, 1000)
SHEET_WIDTH = 1400
CAPTION_HEIGHT = 16


def render(path: Path, scale: float, palette: Palette) -> pygame.Surface:
    drawing = path.read_text(encoding="utf-8")
    box = view_box(drawing)
    size = round(box.width * scale), round(box.height * scale)
    started = time.process_time()
    png = rasterise(drawing, SHARED.read_text(encoding="utf-8"), size, palette)
    print(f"{path.name}: {(time.process_time() - started) * 1000:.0f} ms, {len(drawing)} bytes")
    return pygame.image.load(io.BytesIO(png))


def sheet(paths: list[Path], size: int, palette: Palette) -> pygame.Surface:
    pitch = size + 12
    columns = min(len(paths), max(1, SHEET_WIDTH // pitch))
    rows = -(-len(paths) // columns)
    page = pygame.Surface((columns * pitch, rows * (pitch + CAPTION_HEIGHT)))
    page.fill("#c99a62")
    font = pygame.Font(None, 15)
    for index, path in enumerate(paths):
        row, column = divmod(index, columns)
        tile = pygame.Rect(column * pitch, row * (pitch + CAPTION_HEIGHT), pitch, pitch)
        pygame.draw.rect(page, "#f3dfb8", tile.inflate(-4, -4), border_radius=8)
        box = view_box(path.read_text(encoding="utf-8"))
        picture = render(path, size / max(box.width, box.height), palette)
        page.blit(picture, picture.get_rect(center=tile.center))
        caption = font.render(path.stem, True, "#301808")
        fitted = min(caption.width, pitch - 4), caption.height
        page.blit(pygame.transform.smoothscale(caption, fitted), (tile.x + 2, tile.bottom))
    return page


def scene(paths: list[Path], scale: float, palette: Palette) -> pygame.Surface:
    page = pygame.Surface((SCENE_SIZE[0] * scale, SCENE_SIZE[1] * scale))
    page.fill("magenta")
    for path in paths:
        box = view_box(path.read_text(encoding="utf-8"))
        page.blit(render(path, scale, palette), (round(box.x * scale), round(box.y * scale)))
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("drawings", type=Path, nargs="+")
    parser.add_argument("--size", type=int, default=72, help="pixels for each drawing of a sheet")
    parser.add_argument("--scene", action="store_true", help="stack the drawings, back to front")
    parser.add_argument("--scale", type=float, default=0.8, help="pixels for each scene unit")
    parser.add_argument("--palette", nargs=3, default=(), metavar=("WALL", "MAIN", "ACCENT"))
    options = parser.parse_intermixed_args()
    palette = Palette(*options.palette)
    pygame.font.init()
    if options.scene:
        pygame.image.save(scene(options.drawings, options.scale, palette), options.out)
    else:
        pygame.image.save(sheet(options.drawings, options.size, palette), options.out)


if __name__ == "__main__":
    main()
