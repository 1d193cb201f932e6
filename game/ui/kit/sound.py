"""Effects and music. With no audio device, the game runs silent."""

from contextlib import suppress
from pathlib import Path

import pygame

from game.persistence.settings import Settings
from game.ui.kit.motion import Motion

_CHANNELS = 24
_BUFFER = 1024
_ECHO_GUARD = 0.045
_FADE_OUT_MS = 500
_FADE_IN_MS = 1500


class Sound:
    def __init__(self, folder: Path, settings: Settings, motion: Motion) -> None:
        self.last_played: dict[str, float] = {}
        self._folder, self._settings, self._motion = folder, settings, motion
        self._effects: dict[str, pygame.Sound] = {}
        self.music = ""
        self._audible = self._next_track = self._held = False

    def switch_on(self) -> None:
        # With no device, or a pygame built without its mixer, the game plays on in silence.
        with suppress(pygame.error, OSError, NotImplementedError):
            pygame.mixer.init(buffer=_BUFFER)
            pygame.mixer.set_num_channels(_CHANNELS)
            self._audible = True

    def hold_music(self, held: bool) -> None:
        if held != self._held and self._audible:
            (pygame.mixer.music.pause if held else pygame.mixer.music.unpause)()
        self._held = held

    def keep_playing(self, music: str) -> None:
        """Call it every frame. One track fades out before the next fades in."""
        if self._held:
            return
        if music != self.music:
            self.music, self._next_track = music, True
            if self._audible:
                pygame.mixer.music.fadeout(_FADE_OUT_MS)
        if self._next_track and self._audible and not pygame.mixer.music.get_busy():
            self._next_track = False
            with suppress(pygame.error, OSError):
                pygame.mixer.music.load(self._folder / "music" / f"{music}.ogg")
                self.apply_volume()
                pygame.mixer.music.play(-1, fade_ms=_FADE_IN_MS)

    def apply_volume(self) -> None:
        if self._audible:
            pygame.mixer.music.set_volume(self._settings.music_volume / 100)

    def play(self, name: str) -> None:
        """The same effect twice in an instant would only be louder, so it plays once."""
        if self._motion.now - self.last_played.get(name, -1) < _ECHO_GUARD:
            return
        self.last_played[name] = self._motion.now
        if not self._audible:
            return
        with suppress(pygame.error, OSError):
            if name not in self._effects:
                self._effects[name] = pygame.Sound(self._folder / "sounds" / f"{name}.ogg")
            self._effects[name].set_volume(self._settings.effects_volume / 100)
            self._effects[name].play()

    def close(self) -> None:
        if self._audible:
            self._audible = False
            self._effects.clear()
            pygame.mixer.quit()
