"""The popups of an event's start, and of what it paid as it expired."""

from pygame import FRect

from game.core.popups import unannounced
from game.core.state import DuePopup
from game.liveops.commands import Introduce
from game.ui.events.fittings import draw_chest, draw_showcase
from game.ui.events.how_to import HowToPopup
from game.ui.events.poster import Poster
from game.ui.events.screens import screen_for
from game.ui.events.style import style_named
from game.ui.kit import theme
from game.ui.kit.kit import ordinal
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.widgets import button
from game.ui.popups.queued import QueuedPopup
from game.ui.stage import Stage


class StartPopup(HowToPopup):
    sound = "event_start"

    def leave(self) -> None:
        super().leave()
        self.stage.run(Introduce(self.live.id))

    def draw_buttons(self, rect: FRect) -> None:
        kit, others = self.kit, len(unannounced(self.game.world)) - 1
        places = centred_row(rect, 3 if others > 0 else 2, 230, 14)
        if others > 0:
            label = kit.say("event.skip_others", count=others)
            button(kit, "skip_all", places[0], label, self._skip_all, theme.CREAM)
        look, confirm = places[-2:]
        button(kit, "look", look, kit.say("event.look"), self._look, theme.BLUE)
        button(kit, "confirm", confirm, kit.say("event.got_it"), self.accept, beckons=True)

    def _skip_all(self) -> None:
        self.close()
        self.stage.run(Introduce())

    def _look(self) -> None:
        self.close()
        self.stage.scenes.push(screen_for(self.stage, self.live))


class PayoutPopup(QueuedPopup, Poster):
    sound = "claim"

    def __init__(self, stage: Stage, due: DuePopup) -> None:
        super().__init__(stage, due)
        self.wear(style_named(self.game.content, due.subject))

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(self.draw_host(self._last_words()))
        label = kit.say("level_up.collect" if self.due.paid else "event.close")
        self.draw_buttons(inside.bottom(60, 10), label)
        if self.rewards:
            places = draw_chest(self.stage, inside.rest.center, kit.say("event.won"), self.rewards)
            self.places = [places[item] for item in self.rewards]
        else:
            card = centred(inside.rest.center, 360, 290)
            kit.canvas.plate(card, theme.CARD)
            face = Cutter(inset(card, 9).move(0, -1))
            kit.canvas.text(kit.say("event.until_next"), theme.HEADING, face.bottom(56))
            draw_showcase(kit, face.rest, self.style, self.style.icon)

    def _last_words(self) -> str:
        say, due = self.kit.say, self.due
        if due.place:
            words = say("event.final_place", place=ordinal(say, due.place))
        else:
            words = say("event.over")
        return f"{words}\n{say('event.paid_out')}" if due.paid else words
