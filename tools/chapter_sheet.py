"""Shows chapters before and after, as the game composes them.

python -m tools.chapter_sheet sheet.png
python -m tools.chapter_sheet sheet.png 1047 1050 --width 900
"""

import argparse
from pathlib import Path

import pygame

from game.content.loader import load_content
from game.core.story.state import Entry
from game.persistence.folders import shipped, user_folders
from game.ui.kit.art import Art
from game.ui.kit.canvas import Canvas
from game.ui.scenes.story.room import Room

SHEET_WIDTH = 1920
GAP = 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("chapters", nargs="*", help="ids; by default all")
    parser.add_argument("--width", type=int, default=312, help="pixels for each picture")
    parser.add_argument("--data", type=Path, default=shipped("data"))
    options = parser.parse_intermixed_args()
    content, size = load_content(options.data), (options.width, options.width * 5 // 8)
    chapters = options.chapters or list(content.story.chapters)
    if unknown := [chapter for chapter in chapters if chapter not in content.story.chapters]:
        parser.error(f"there is no chapter {unknown[0]}")
    pygame.font.init()
    canvas = Canvas(
        Art(shipped("assets") / "art", user_folders().cache / "art"), pygame.Surface(size)
    )
    pitch = pygame.Vector2(2 * size[0] + 3 * GAP, size[1] + GAP)
    columns = min(len(chapters), max(1, int(SHEET_WIDTH // pitch.x)))
    sheet = pygame.Surface((columns * pitch.x, -(-len(chapters) // columns) * pitch.y))
    for index, chapter in enumerate(chapters):
        room = Room(canvas, content, Entry(chapter, 1))
        corner = pitch.elementwise() * pygame.Vector2(index % columns, index // columns)
        sheet.blit(room.picture(()), corner)
        sheet.blit(room.picture(room.objects), (corner.x + size[0], corner.y))
        sheet.blit(pygame.Font(None, 20).render(chapter, True, "white", "black"), corner)
    canvas.art.close()
    pygame.image.save(sheet, options.out)


if __name__ == "__main__":
    main()
