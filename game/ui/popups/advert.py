"""A pretend advert. Its reward comes at the end, and giving up costs nothing."""

from math import ceil

from pygame import FRect, Vector2

from game.base.refusal import Refusal
from game.core.command import AnyCommand
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.ornaments import banner
from game.ui.kit.widgets import bar, button
from game.ui.pictures import poster_picture
from game.ui.popups.popup import Popup
from game.ui.stage import Stage


def watch_advert(stage: Stage, command: AnyCommand) -> None:
    if isinstance(plan := stage.game.check(command), Refusal):
        stage.explain(plan)
    else:
        stage.scenes.push(AdvertPopup(stage, command))


class AdvertPopup(Popup):
    size = (792, 570)
    sound = "advert"

    def __init__(self, stage: Stage, command: AnyCommand) -> None:
        super().__init__(stage)
        tables, today = self.game.content.tables, self.game.state.today
        self._command, self._length = command, self.kit.motion.timer(tables.adverts.seconds)
        self._poster = tables.posters[
            (today.day + sum(today.adverts.values())) % len(tables.posters)
        ].id

    @property
    def title(self) -> str:
        return self.kit.say("advert.title")

    def accept(self) -> None:
        """Neither Enter nor a stray click throws the seconds away."""

    def press(self, at: Vector2) -> None:
        pass

    def update(self) -> None:
        super().update()
        if self.stage.scenes.top is self and (
            self._length.done or not self.game.allows(self._command)
        ):
            self.close()
            self.stage.attempt(self._command)

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        poster = inside.top(360, 10)
        banner(kit, poster, poster_picture(self._poster))
        kit.canvas.paragraph(
            kit.say(f"advert.{self._poster}"),
            theme.SLOGAN,
            inset(Cutter(poster).right(290), 22, 30).move(-10, 0),
        )
        kit.canvas.text(kit.say("advert.pretend"), theme.NOTE, inside.top(26, 12))
        foot = Cutter(inside.top(54))
        button(
            kit, "give_up", foot.right(190, 16), kit.say("advert.give_up"), self.close, theme.CREAM
        )
        seconds = ceil(self._length.seconds * (1 - self._length.progress))
        bar(
            kit,
            inset(foot.rest, 0, 11),
            self._length.progress,
            kit.say("advert.wait", count=seconds),
            theme.BLUE_FILL,
        )
