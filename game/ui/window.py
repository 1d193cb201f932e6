"""Opens the window, at a size that fits the desktop."""

import os

import pygame

from game.content.locale import LANGUAGES
from game.persistence.settings import MAX_WINDOW_SIDE, Settings
from game.ui.kit import theme

_SHARE_OF_DESKTOP = 0.92


def new_window(settings: Settings, size: tuple[int, int] | None) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    pygame.display.init()
    pygame.font.init()
    least = theme.SMALLEST_WINDOW
    if size is None:
        wished, desktop = settings.window_size or theme.DESIGN_SIZE, _desktop_size()
        size = (
            max(least[0], min(wished[0], desktop[0])),
            max(least[1], min(wished[1], round(desktop[1] * _SHARE_OF_DESKTOP))),
        )
    window = pygame.Window("Hearthvale", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = min(least[0], size[0]), min(least[1], size[1])
    # With text input on, an input method would swallow the keys.
    pygame.key.stop_text_input()
    return window


def _desktop_size() -> tuple[int, int]:
    if pygame.display.get_driver() in ("dummy", "offscreen"):
        return MAX_WINDOW_SIDE, MAX_WINDOW_SIDE
    return pygame.display.get_desktop_sizes()[0]


def system_language() -> str:
    preferred = (entry["language"] for entry in pygame.system.get_pref_locales())
    return next((language for language in preferred if language in LANGUAGES), LANGUAGES[0])
