import re
import shutil
from itertools import combinations

import pygame
import pytest
from fontTools.ttLib import TTFont

from game.content.loader import load_locale
from game.core.player.naming import SUPPORTED
from game.ui.kit.art import Art
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import font_path, needs_wide_font
from game.ui.kit.kit import countdown
from game.ui.kit.text import text_width, wrap
from game.ui.kit.theme import WHITE, Type
from tests.support import DATA, ROOT

TEXTS = load_locale(DATA).texts
SOURCE = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "game/ui").rglob("*.py"))


@pytest.mark.parametrize("heading", [True, False])
def test_the_fonts_have_a_glyph_for_every_character(heading):
    glyphs = {wide: TTFont(font_path(heading, wide)).getBestCmap() for wide in (False, True)}
    used = {c for texts in TEXTS.values() for text in texts.values() for c in text} | set("×·%")
    assert {c for c in used - {"\n"} if ord(c) not in glyphs[needs_wide_font(c)]} == set()


@pytest.mark.parametrize("language", TEXTS)
def test_wrapping_loses_nothing_and_starts_no_line_with_closing_punctuation(language):
    pygame.font.init()
    for text in TEXTS[language].values():
        for width in (130, 171, 260):
            lines = wrap(text, False, 17, width)
            assert "".join("".join(lines).split()) == "".join(text.split())
            assert all(text_width(line, False, 17) <= width for line in lines)
            assert not any(line.startswith(tuple("，。！？、）")) for line in lines)


def test_chinese_breaks_between_clauses_unless_that_costs_a_line():
    pygame.font.init()
    text = "温泉把贝壳冲上岸啦！贝壳越大，珍珠越多。"
    assert wrap(text, False, 20, 240) == ("温泉把贝壳冲上岸啦！", "贝壳越大，珍珠越多。")
    assert len(wrap("一天一步，再高的山也能登顶。出发吧！", False, 20, 190)) == 2


def test_every_text_icon_and_sound_that_the_client_names_exists():
    keys = set(re.findall(r'say\(\s*"([\w.]+)"', SOURCE))
    icons = set(re.findall(r'"((?:icons|covers|backdrops)/\w+)"', SOURCE))
    sounds = set(re.findall(r'sound(?:\.play\(| = )"(\w+)"', SOURCE))
    assert min(len(keys), len(icons), len(sounds)) > 10
    assert keys - TEXTS["zh"].keys() == set()
    assert [name for name in icons if not (ROOT / f"assets/art/{name}.svg").exists()] == []
    assert [name for name in sounds if not (ROOT / f"assets/sounds/{name}.ogg").exists()] == []


def test_no_two_pieces_share_a_name():
    for texts in TEXTS.values():
        names = [text for key, text in texts.items() if key.startswith("piece.")]
        assert [a for a, b in combinations(names, 2) if a == b] == []


def test_countdowns_round_up():
    assert [countdown(ms) for ms in (1, 119_001, 12_000_000)] == ["0:01", "2:00", "3:20:00"]


def test_a_png_overrides_a_drawing_and_an_edit_or_a_spoilt_cache_renders_afresh(tmp_path):
    shutil.copy(ROOT / "assets/art/shared.svg", tmp_path)

    def colour_of(fill):
        (tmp_path / "dot.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
            f'<rect width="9" height="9" fill="{fill}"/></svg>'
        )
        return Art(tmp_path, tmp_path / "cache").surface("dot", 50).get_at((4, 4))

    assert [colour_of("red"), colour_of("blue")] == [pygame.Color("red"), pygame.Color("blue")]
    for cached in (tmp_path / "cache").iterdir():
        cached.write_bytes(b"")
    assert colour_of("red") == pygame.Color("red")
    painted = pygame.Surface((9, 9))
    painted.fill("yellow")
    pygame.image.save(painted, tmp_path / "dot.png")
    assert colour_of("red") == pygame.Color("yellow")


@pytest.mark.parametrize("heading", [False, True])
def test_the_fonts_have_a_glyph_for_whatever_a_name_may_hold(heading):
    glyphs = {wide: TTFont(font_path(heading, wide)).getBestCmap() for wide in (False, True)}
    allowed = re.findall(f"[{SUPPORTED}]", "".join(map(chr, range(0xD000))))
    assert [c for c in allowed if ord(c) not in glyphs[needs_wide_font(c)]] == []


def test_a_text_that_just_fits_at_the_design_size_fits_beside_the_panel(tmp_path):
    pygame.font.init()
    art, text = Art(ROOT / "assets/art", tmp_path), "Wind up the gramophone"
    design, docked = (Canvas(art, pygame.Surface(size)) for size in ((1280, 800), (717, 640)))
    for size, shrunk in ((12, 9), (15, 11), (18, 13), (22, 16)):
        room = pygame.FRect(0, 0, design.measure(text, Type(shrunk, WHITE)) + 8, 30)
        docked.text(text, Type(size, WHITE), room)
    assert docked.overflows == set()
