"""Draws the guide over everything, and keeps stray clicks out while it has a spotlight."""

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.content.dialogue import Mood
from game.core.guide.steps import Acknowledge, SkipGuide, current_step, is_coaching
from game.ui.guide.pointer import Pointer
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.motion import ease_in_out, overshoot, wobble
from game.ui.kit.ornaments import speech
from game.ui.kit.plates import round_corners
from game.ui.kit.widgets import button
from game.ui.pictures import GUIDE, portrait
from game.ui.popups.confirm import ConfirmPopup
from game.ui.popups.popup import Popup
from game.ui.stage import Stage

_CARD = (470, 112)
_BUTTONS = ("guide.ok", "guide.skip")
_HAND = 92
_FINGERTIP = Vector2(42, 50) * _HAND / 128
"""From the tip of the finger to the middle of the drawing."""
_FROM_THE_LEFT, _FROM_THE_RIGHT = 130, -50
_MARGIN = 5
_DRAG_SECONDS = 1.7


class GuideOverlay:
    def __init__(self, stage: Stage) -> None:
        self.pointer: Pointer | None = None
        self._stage, self._kit = stage, stage.kit
        self._entrance = self._shake = stage.kit.motion.tween(0)
        self._since = 0.0

    def admits(self, at: Point) -> bool:
        """Whether a press here reaches the game. One on what is to be looked at ends the step."""
        pointer, shown = self.pointer, self._kit.controls.shown
        if pointer is None or not pointer.spotlight:
            return True
        if any(name in shown and shown[name].rect.collidepoint(at) for name in _BUTTONS):
            return True
        if not any(hole.collidepoint(at) for hole in _holes(pointer)):
            self._shake = self._kit.motion.tween(theme.SHAKE, wobble)
            return False
        if pointer.only_a_look:
            self._acknowledge()
        return True

    def takes(self, key: int) -> bool:
        """Other keys go through: someone who plays by keyboard has read how."""
        ends_a_look = key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE)
        if taken := bool(self.pointer and self.pointer.only_a_look and ends_a_look):
            self._acknowledge()
        return taken

    def draw(self) -> None:
        """After the scenes, as it aims at the controls that they have just declared."""
        before, pointer, motion = self.pointer, self._find_pointer(), self._kit.motion
        self.pointer = pointer
        self._stage.guide_is_speaking = bool(pointer and pointer.sentence)
        if pointer is None:
            return
        if before is None or before.sentence != pointer.sentence:
            self._entrance, self._since = motion.tween(theme.POPUP_OPEN, overshoot), motion.now
            if pointer.sentence:
                self._kit.sound.play("guide")
        if pointer.spotlight:
            self._draw_spotlight(pointer)
        if pointer.sentence:
            self._draw_card(pointer, pointer.sentence)
        if not self._stage.scenes.top.busy:
            self._draw_hand(pointer)

    def _find_pointer(self) -> Pointer | None:
        if not (self._stage.ask(current_step) or is_coaching(self._stage.game.world)):
            return None
        from game.ui.guide.pointing import find_pointer  # Late, as it imports every page.

        return find_pointer(self._stage)

    def _acknowledge(self) -> None:
        self.pointer = None
        self._stage.run(Acknowledge())

    def _ask_to_skip(self) -> None:
        stage, say, face = self._stage, self._kit.say, portrait(GUIDE, Mood.SURPRISED)
        title, question = say("guide.skip"), say("guide.skip.question")
        stage.scenes.push(
            ConfirmPopup(
                stage, title, face, question, say("dialogue.skip"), theme.ORANGE, SkipGuide()
            )
        )

    def _draw_spotlight(self, pointer: Pointer) -> None:
        canvas, controls, holes = self._kit.canvas, self._kit.controls, _holes(pointer)
        controls.shown = {
            n: c
            for n, c in controls.shown.items()
            if any(h.collidepoint(c.rect.center) for h in holes)
        }
        if not self._stage.scenes.top.busy:  # The piece in the hand must not go dark.
            lit = []
            for hole in holes:
                place = canvas.pixels(hole).clip(canvas.target.get_rect())
                patch = Surface(place.size, pygame.SRCALPHA)
                patch.blit(canvas.target, (0, 0), place)
                lit.append(
                    (round_corners(patch, round(theme.SPOTLIGHT.radius * canvas.scale)), place)
                )
            canvas.tint(
                pygame.Color(theme.WHITE).lerp(theme.SPOTLIGHT_DIM, self._entrance.progress)
            )
            canvas.target.blits(lit)
        for hole in holes:
            canvas.plate(
                hole.inflate(4, 4), theme.SPOTLIGHT, 0.8 + 0.2 * self._kit.motion.wave(0.9)
            )

    def _card_place(self, pointer: Pointer) -> FRect:
        """Above what it speaks of if there is room, and else below the hand."""
        first, *others = _holes(pointer)
        subject, bounds = first.unionall(others), inset(self._kit.canvas.bounds, theme.GAP, 26)
        card = FRect((0, 0), _CARD)
        if isinstance(top := self._stage.scenes.top, Popup):  # Clear of the whole small board.
            card.midbottom = top.rect.centerx, top.rect.top - 30
            return card.clamp(bounds)
        card.midbottom = subject.centerx, subject.top - 36
        if card.top < bounds.top:
            card.top = subject.bottom + _HAND
        if card.bottom > bounds.bottom:
            card.midright = subject.left - 20, subject.centery
        return card.clamp(bounds)

    def _draw_card(self, pointer: Pointer, sentence: str) -> None:
        kit, card = self._kit, self._card_place(pointer).move(10 * self._shake.value, 0)
        with kit.canvas.group(
            card.inflate(40, 70), 0.8 + 0.2 * self._entrance.value, 3 * self._entrance.progress
        ):
            kit.canvas.plate(card, theme.PANEL)
            face = portrait(GUIDE, Mood.HAPPY if pointer.only_a_look else Mood.NEUTRAL)
            speech(kit, inset(card, 12).move(0, -2), face, kit.say(sentence))
            skip = FRect(card.right - 140, card.top - 20, 126, 30)
            button(
                kit,
                "guide.skip",
                skip,
                kit.say("guide.skip"),
                self._ask_to_skip,
                theme.QUIET,
            )
            if pointer.only_a_look:
                place = Cutter(FRect(card.x, card.bottom - 16, card.width - 14, 42)).right(126)
                button(kit, "guide.ok", place, kit.say("guide.ok"), self._acknowledge)

    def _draw_hand(self, pointer: Pointer) -> None:
        start, end = pointer.aim.start, pointer.aim.end
        if end is None:
            self._draw_click(start)
        else:
            self._draw_drag(start, end)

    def _draw_click(self, target: FRect) -> None:
        """Clear of its label: from below, or from one side where the window ends too soon."""
        canvas, away = self._kit.canvas, 1.1 + 0.12 * self._kit.motion.wave(0.9)
        tip = Vector2(
            max(target.centerx, target.right - 34), max(target.centery, target.bottom - 14)
        )
        if canvas.bounds.collidepoint(tip + 2 * _FINGERTIP):
            turn = 0
        elif target.right + _HAND < canvas.bounds.right:
            turn, tip = _FROM_THE_RIGHT, Vector2(target.right - 10, target.centery)
        else:
            turn, tip = _FROM_THE_LEFT, Vector2(target.left + 10, target.centery)
        at = tip + away * _FINGERTIP.rotate(turn)
        canvas.turned_icon("icons/hand", at, _HAND, -turn, self._entrance.progress)

    def _draw_drag(self, start: FRect, end: FRect) -> None:
        motion = self._kit.motion
        beat = 0.5 if motion.reduced else (motion.now - self._since) / _DRAG_SECONDS % 1
        along = ease_in_out(pygame.math.clamp((beat - 0.2) / 0.55, 0, 1))
        alpha = self._entrance.progress * min(1, 10 * beat + 0.2, 8 * (1 - beat))
        at = Vector2(start.center).lerp(end.center, along) + _FINGERTIP
        self._kit.canvas.icon("icons/hand", at, _HAND, alpha=alpha)


def _holes(pointer: Pointer) -> list[FRect]:
    ends = (pointer.aim.start, pointer.aim.end)
    return [rect.inflate(2 * _MARGIN, 2 * _MARGIN) for rect in ends if rect is not None]
