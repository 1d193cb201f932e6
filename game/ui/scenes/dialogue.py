"""A dialogue, typed out a line at a time: over the room, or over illustrations of its own."""

from collections.abc import Callable

import pygame
from pygame import Color, FRect, Surface, Vector2
from pygame.event import Event as InputEvent

from game.content.content import Content
from game.content.dialogue import LineRow, Side
from game.ui.input import CONFIRM_KEYS
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.effects import SPARKLES
from game.ui.kit.layout import centred, inset
from game.ui.kit.motion import Tween, ease_in_out, ease_out, hump
from game.ui.kit.widgets import Icon, button
from game.ui.pictures import friend_picture, illustration, portrait
from game.ui.scene import Scene
from game.ui.scenes.backdrop import backdrop, prepare_backdrop
from game.ui.stage import Stage

PORTRAIT = 330

_BOX = (1000, 150)
_TICK_SECONDS = 0.07
_VEIL = 0.3


def face_of(content: Content, line: LineRow) -> str:
    """In a friendship's talk, the friend changes from the last level's outfit into the new one."""
    row, speaker = content.story.dialogues.get(line.dialogue), line.speaker or ""
    if not (row and row.level and row.friend == speaker):
        return portrait(speaker, line.mood)
    changed = any(one.new_outfit for one in content.story.lines[row.id] if one.line <= line.line)
    return friend_picture(speaker, row.level if changed else row.level - 1, line.mood)


def prepare_dialogue(stage: Stage, dialogue: str) -> None:
    lines = stage.game.content.story.lines[dialogue]
    for line in lines:
        if line.picture:
            prepare_backdrop(stage.kit.canvas, illustration(line.picture))
        if line.speaker and not lines[0].picture:
            stage.kit.canvas.prepare(face_of(stage.game.content, line), PORTRAIT)


class DialogueScene(Scene):
    ways_on = ("next",)

    def __init__(
        self,
        stage: Stage,
        dialogue: str,
        on_end: Callable[[], object] = lambda: None,
        setting: Callable[[], Surface] | None = None,
    ) -> None:
        """`setting` gives the picture behind it, where the page beneath is not the right one."""
        self.dialogue, self.index = dialogue, 0
        self._stage, self._kit, self._on_end, self._setting = stage, stage.kit, on_end, setting
        self._lines = stage.game.content.story.lines[dialogue]
        self.is_page = bool(setting or self._lines[0].picture)
        self._entrance = self._kit.motion.tween(theme.POPUP_OPEN, ease_out)
        self._faces: dict[Side, tuple[LineRow, Tween]] = {}
        self._pictures: list[str] = []
        self._crossfade = self._kit.motion.tween(0)
        self._begin_line()

    @property
    def line(self) -> LineRow:
        return self._lines[self.index]

    @property
    def is_typing(self) -> bool:
        return not self._typing.done

    def advance(self) -> None:
        """First to the end of the line, then to the next."""
        if self.is_typing:
            self._typing = self._kit.motion.tween(0)
        elif self.index + 1 < len(self._lines):
            self.index += 1
            self._kit.sound.play("line")
            self._begin_line()
        else:
            self.close()

    def reread(self) -> bool:
        """Takes its lines afresh from the tables. False if the present one has gone."""
        lines = self._stage.game.content.story.lines.get(self.dialogue, [])
        if self.index >= len(lines):
            return False
        if lines != self._lines:
            self._lines = lines
            self._begin_line()
        return True

    def close(self) -> None:
        if self._stage.scenes.top is self:
            self._stage.scenes.pop()

    def leave(self) -> None:
        self._on_end()

    def press(self, at: Vector2) -> None:
        self.advance()

    def key_down(self, key: InputEvent) -> None:
        if key.key == pygame.K_ESCAPE:
            self.close()
        elif key.key in (*CONFIRM_KEYS, pygame.K_RIGHT):
            self.advance()

    def update(self) -> None:
        sound, now = self._kit.sound, self._kit.motion.now
        if self.is_typing and now - sound.last_played.get("letter", -1) >= _TICK_SECONDS:
            sound.play("letter")

    def draw(self) -> None:
        kit = self._kit
        self._draw_setting()
        for side, (line, arrival) in self._faces.items():
            self._draw_face(side, line, arrival)
        self.draw_words()
        skip = FRect(self._stage.hud.rect.right - 130, theme.GAP + 4, 130, 48)
        label = kit.say("dialogue.skip"), Icon("icons/skip")
        button(kit, "skip", skip, label, self.close, theme.CREAM)

    def _begin_line(self) -> None:
        motion, line, say = self._kit.motion, self.line, self._kit.say
        self._typing = motion.tween(len(say(line.text_key)) * theme.TYPING[say.language])
        self._hop = motion.tween(0.25, hump)
        if line.picture:
            self._crossfade = motion.tween(theme.PICTURE_FADE * bool(self._pictures), ease_in_out)
            self._pictures.append(illustration(line.picture))
        if self._pictures:
            self._faces.clear()  # The illustration shows who is there.
        elif line.speaker:
            side = self._stage.game.content.story.cast[line.speaker].side
            before = self._faces.get(side)
            stays = before and before[0].speaker == line.speaker and not line.new_outfit
            self._faces[side] = line, motion.tween(0 if stays else 0.2, ease_out)
            if line.new_outfit:
                self._kit.sound.play("dress")
                self._kit.effects.spray(SPARKLES, self._stand(side), 2.6)

    def _draw_setting(self) -> None:
        canvas = self._kit.canvas
        if self._pictures:
            # Odd and even take turns, so that a change has both pictures at hand.
            slots, last = ("page", "other page"), len(self._pictures) - 1
            if not self._crossfade.done:
                canvas.cover(backdrop(canvas, self._pictures[last - 1], slots[(last - 1) % 2]))
            canvas.cover(
                backdrop(canvas, self._pictures[last], slots[last % 2]), self._crossfade.value
            )
            return
        if self._setting:
            canvas.cover(self._setting())
        canvas.tint(Color(theme.WHITE).lerp(theme.DIM, _VEIL * self._entrance.value))

    def _stand(self, side: Side, short_by: float = 0) -> Vector2:
        """The middle of that side's portrait, or of one that is still on its way in."""
        box, outwards = self._box(), -1 if side is Side.LEFT else 1
        x = box.centerx + outwards * (box.width / 2 - PORTRAIT / 2 - 16 + short_by)
        return Vector2(x, box.top - PORTRAIT / 2)

    def _draw_face(self, side: Side, line: LineRow, arrival: Tween) -> None:
        speaking = line is self.line
        sunk = 16 - 10 * self._hop.value if speaking else 34
        self._kit.canvas.icon(
            face_of(self._stage.game.content, line),
            self._stand(side, 50 * (1 - arrival.value)) + Vector2(0, sunk),
            PORTRAIT,
            alpha=arrival.value,
            tint=None if speaking else theme.SHADED,
        )

    def _box(self) -> FRect:
        bounds, sunk = self._kit.canvas.bounds, (1 - self._entrance.value) * _BOX[1]
        return centred((bounds.centerx, bounds.bottom - _BOX[1] / 2 - 22 + sunk), *_BOX)

    def draw_words(self) -> None:
        kit, line, box = self._kit, self.line, self._box()
        canvas, text = kit.canvas, kit.say(line.text_key)
        canvas.plate(box, theme.SPEECH if line.speaker else theme.NARRATION)
        typed = round(self._typing.progress * len(text)) if self.is_typing else None
        words = inset(box, 56, 22)
        if line.speaker:
            self._draw_name(box, line.speaker)
            canvas.paragraph(text, theme.DIALOGUE, words, "left", typed)
        else:
            canvas.paragraph(text, theme.NARRATOR, words, typed=typed)
        corner = centred((box.right - 36, box.bottom - 34), 44)
        kit.controls.add(Control("next", corner, self.advance))
        if not self.is_typing:
            canvas.icon("icons/next", corner.move(0, 3 * kit.motion.wave(0.8)).center, 30)

    def _draw_name(self, box: FRect, speaker: str) -> None:
        canvas, name = self._kit.canvas, self._kit.say(f"cast.{speaker}")
        plate = FRect(0, box.top - 22, max(140, canvas.measure(name, theme.SPEAKER) + 50), 42)
        inwards = 16 + PORTRAIT / 2
        on_left = self._stage.game.content.story.cast[speaker].side is Side.LEFT
        plate.centerx = box.left + inwards if on_left else box.right - inwards
        canvas.plate(plate, theme.HEADER)
        canvas.text(name, theme.SPEAKER, plate)
