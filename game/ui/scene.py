"""Scenes, and the stack that holds them. Only the top scene gets input."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from enum import Enum, auto

from pygame import Surface, Vector2
from pygame.event import Event as InputEvent
from pygame.typing import Point

from game.content.economy import Rewards
from game.content.flows import Flow
from game.core.event import Event
from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.kit.motion import Tween, ease_in_out
from game.ui.kit.repainting import Stroke
from game.ui.kit.text_field import TextField
from game.ui.resting import RestingScenes


class Place(Enum):
    """The pages that lead to one another."""

    HOME = auto()
    BOARD = auto()
    STORY = auto()
    MAP = auto()


class Scene:
    is_page = True
    """A page fills the window. Anything else is drawn over the page beneath it."""
    music = "story"
    flow: Flow | None = None
    """The queue of popups that opens over this page."""
    quiet = False
    """It takes only the popups of rewards that have been earned."""
    ways_on: tuple[str, ...] = ()
    """Names of controls. The guide points a hesitant player at the first that is on show."""

    @property
    def text_field(self) -> TextField | None:
        """While there is one, what is typed goes to it."""
        return None

    @property
    def busy(self) -> bool:
        """While this is true, no popup opens by itself."""
        return False

    @property
    def secret(self) -> Rewards:
        """What has been granted and is still to be revealed. The counters leave it out."""
        return {}

    @property
    def gone(self) -> bool:
        """After leaving the stack, it is still drawn until this is true."""
        return True

    @property
    def at_rest(self) -> Hashable:
        """Under another scene, it and all beneath it are one picture while this stays the same.

        None has it drawn in every frame. What happens meanwhile shows once it is on top again.
        """
        return None

    @property
    def wants_hand_cursor(self) -> bool:
        return False

    @property
    def gift_spot(self) -> Point:
        """Where on this page a rewarded piece flies to."""
        return 0, 0

    def prepare(self) -> None:
        """Has workers render its large drawings."""

    def update(self) -> None:
        pass

    def draw(self) -> None:
        pass

    def show(self, event: Event) -> None:
        """Animates something that the rules have already done."""

    def press(self, at: Vector2) -> None:
        pass

    def drag(self, at: Vector2) -> None:
        pass

    def release(self, at: Vector2) -> None:
        pass

    def key_down(self, key: InputEvent) -> None:
        pass

    def key_up(self, key: InputEvent) -> None:
        pass

    def let_go(self) -> None:
        """Drops whatever is held, as its release may never arrive."""

    def leave(self) -> None:
        pass

    def vanish(self) -> None:
        """It has left, and is drawn no more."""

    def successor(self) -> "Scene | None":
        """Its like under reloaded tables, for a scene that knows best what to keep."""
        return None


class SceneStack:
    def __init__(self, kit: Kit) -> None:
        self.most_drawn: int | None = None
        """Scenes in a frame, from the top: a run that nobody watches need not draw them all."""
        self._kit = kit
        self._scenes: list[Scene] = []
        self._leaving: list[Scene] = []
        self._fade: tuple[Surface, Tween] | None = None
        self._uncovered: Scene | None = None
        self._resting = RestingScenes(kit)
        self._opened_at, self._is_unfinished = 0.0, False
        self._hidden_strokes: list[Stroke] | None = None
        """They keep an unfinished page's sprites, which may be more than the cache holds."""

    def __iter__(self) -> Iterator[Scene]:
        return iter(self._scenes)

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    @property
    def bottom(self) -> Scene:
        return self._scenes[0]

    @property
    def page(self) -> Scene:
        return self._visible()[0]

    @property
    def in_transition(self) -> bool:
        return self._fade is not None or self.closing

    @property
    def closing(self) -> bool:
        return bool(self._leaving)

    def let_go(self) -> None:
        self._kit.controls.release_all()
        if self._scenes:
            self.top.let_go()
            if field := self.top.text_field:
                field.let_go()

    def repaint(self) -> None:
        """The scenes at rest must show what the designer has changed."""
        self._resting.keep_only(0)

    def push(self, scene: Scene) -> None:
        self._prepare_change(scene.is_page)
        self._opened_at = self._kit.motion.now
        self._scenes.append(scene)

    def pop(self) -> None:
        self._prepare_change(self.top.is_page)
        scene = self._scenes.pop()
        scene.leave()
        if not (scene.gone or self._is_being_uncovered(scene)):
            self._leaving.append(scene)
            self._uncovered = self.top

    def replace(self, page: Scene) -> None:
        while len(self._scenes) > 1:
            self.pop()
        self._prepare_change(of_page=True)
        self._scenes = [page]

    def renew(self, bottom: Scene, successor: Callable[[Scene], Scene | None]) -> None:
        """Swaps the scenes on the spot. One with no successor goes, with all that is over it."""
        self.let_go()
        self._kit.controls.clear()
        self._leaving.clear()
        self.repaint()
        before, self._scenes = self._scenes, [bottom]
        for scene in before[1:]:
            if (renewed := scene.successor() or successor(scene)) is None:
                break
            self._scenes.append(renewed)

    def fade(self) -> None:
        """From the last frame to whatever is drawn next."""
        kit = self._kit
        self._fade = kit.canvas.target.copy(), kit.motion.tween(theme.PAGE_FADE)
        self._is_unfinished = True
        kit.canvas.allowance.use_up()  # The copy has taken this frame's time.

    def update(self) -> None:
        for scene in [scene for scene in self._leaving if scene.gone]:
            self._leaving.remove(scene)
            scene.vanish()
        if self._fade:
            picture, fading = self._fade
            is_over = fading.done and not self._is_unfinished
            if is_over or picture.size != self._kit.canvas.target.size:
                self._fade = None
        for scene in self._visible():
            scene.update()

    def draw(self) -> None:
        canvas, controls, motion = self._kit.canvas, self._kit.controls, self._kit.motion
        allowance = canvas.allowance
        is_entering = not self._fade and motion.now < self._opened_at + theme.POPUP_OPEN
        is_opening = self._is_unfinished or is_entering
        refusals, scenes = allowance.refusals, [*deque(self._visible(), self.most_drawn)]
        covered = scenes if self._is_being_uncovered(self.top) else scenes[:-1]
        is_hidden = self._fade is not None and self._is_unfinished
        resting = 0 if is_hidden else self._resting.draw(covered)
        canvas.tape = [] if is_hidden else None
        for scene in scenes[resting:]:
            controls.clear()
            is_new = self._fade is not None or (scene is self.top and not scene.is_page)
            with allowance.applying(is_opening and is_new):
                scene.draw()
        self._hidden_strokes, canvas.tape = canvas.tape, None
        self._resting.keep_only(resting)
        self._is_unfinished = allowance.refusals != refusals
        if self._fade and self._is_unfinished:  # The old page stays until the new one is whole.
            self._fade = self._fade[0], motion.tween(theme.PAGE_FADE)
        live = dict(controls.shown)
        with allowance.applying(True):
            for scene in self._leaving:
                scene.draw()
        controls.shown = live
        allowance.renew()
        if self._fade:
            gone = 0 if self._is_unfinished else ease_in_out(self._fade[1].progress)
            canvas.cover(self._fade[0], 1 - gone)

    def _is_being_uncovered(self, scene: Scene) -> bool:
        """It rests until what was over it has gone."""
        return bool(self._leaving) and scene is self._uncovered

    def _visible(self) -> list[Scene]:
        start = max(index for index, scene in enumerate(self._scenes) if scene.is_page)
        return self._scenes[start:]

    def _prepare_change(self, of_page: bool) -> None:
        kit = self._kit
        self.let_go()
        # The old scene's controls must not answer the rest of this frame's input.
        kit.controls.clear()
        kit.controls.focused = None
        kit.controls.park_pointer()
        kit.toasts.clear()
        if of_page and self._scenes:
            self.fade()
            self._leaving.clear()
            kit.effects.clear()
            kit.motion.cancel_calls()
