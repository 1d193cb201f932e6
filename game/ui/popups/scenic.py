"""A large popup whose paper is a drawn scene."""

from pygame import FRect, Surface
from pygame.transform import smoothscale

from game.content.economy import Rewards
from game.ui.events.style import SCENE_SIZE
from game.ui.kit.effects import CONFETTI
from game.ui.kit.layout import centred
from game.ui.popups.popup import Popup
from game.ui.popups.queued import fly_rewards


class ScenicPopup(Popup):
    size = (SCENE_SIZE[0] + 28, SCENE_SIZE[1] + 32)
    scene: str

    @property
    def scene_rect(self) -> FRect:
        return centred(self.rect.center, *SCENE_SIZE).move(0, -2)

    def draw_paper(self, rect: FRect) -> None:
        canvas = self.kit.canvas

        def paint(size: tuple[int, int]) -> Surface:
            return smoothscale(canvas.master(self.scene, SCENE_SIZE[0]), size)

        canvas.custom(self.scene, rect, 22, paint)

    def hand_over(self, rewards: Rewards, sound: str = "claim") -> None:
        """They fly from whatever was just pressed."""
        start = self._pressed()
        self.kit.sound.play(sound)
        self.kit.effects.spray(CONFETTI, start.center, 0.7)
        fly_rewards(self.stage, rewards, [start.move(-44 * n, 0) for n in range(len(rewards))])

    def _pressed(self) -> FRect:
        """After a key, the pointer may be resting on anything."""
        controls = self.kit.controls
        if not controls.keyboard_in_use and self.kit.canvas.bounds.collidepoint(controls.pointer):
            return centred(controls.pointer, 44)
        source = controls.shown.get(controls.focused or "") or controls.shown.get("claim")
        return source.rect if source else self.rect
