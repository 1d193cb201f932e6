"""Asks before something that would be missed."""

from pygame import FRect

from game.base.refusal import Refusal
from game.core.command import AnyCommand
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, split
from game.ui.kit.theme import ButtonLook
from game.ui.kit.widgets import Icon, Label, button, slot
from game.ui.popups.advert import watch_advert
from game.ui.popups.popup import Popup
from game.ui.stage import Stage


class ConfirmPopup(Popup):
    size = (520, 316)

    def __init__(
        self,
        stage: Stage,
        title: str,
        picture: str,
        question: str,
        answer: Label,
        look: ButtonLook,
        command: AnyCommand,
        advert: AnyCommand | None = None,
    ) -> None:
        """`advert` is a free way to the same end."""
        super().__init__(stage)
        self._advert = advert
        if advert:
            self.size = 660, self.size[1]
        self._title, self._picture, self._question = title, picture, question
        self._answer, self._look, self._command = answer, look, command

    @property
    def title(self) -> str:
        return self._title

    def accept(self) -> None:
        self.close()
        self.stage.attempt(self._command)

    def update(self) -> None:
        """The question lapses if its bubble bursts or its shelf is restocked meanwhile."""
        super().update()
        if (
            isinstance(plan := self.game.check(self._command), Refusal)
            and self.stage.scenes.top is self
        ):
            self.close()
            self.stage.explain(plan)

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        row = inside.bottom(theme.BUTTON_HEIGHT + 4, theme.GAP)
        no, *free, yes = split(row, 3 if self._advert else 2, 16)
        for place in free:
            label = Icon("icons/video"), kit.say("advert.free")
            button(kit, "watch", place, label, self._watch)
        slot(kit, centred(inside.left(124, 20).center, 124), self._picture)
        kit.canvas.paragraph(self._question, theme.LARGE_BODY, inside.rest, "left")
        button(kit, "cancel", no, kit.say("cancel"), self.close, theme.CREAM)
        button(kit, "confirm", yes, self._answer, self.accept, self._look)

    def _watch(self) -> None:
        self.close()
        if self._advert:
            watch_advert(self.stage, self._advert, self._picture)
