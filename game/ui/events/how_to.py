"""The card that says how an event is played. Its words follow from the mechanic and the sources."""

from pygame import FRect

from game.base.units import MINUTE, SECOND
from game.content.dialogue import Mood
from game.content.liveops.activities import Deed, Mechanic
from game.liveops.live import AnyLive
from game.ui.events.parts import draw_banner
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.kit import time_left
from game.ui.kit.layout import Cutter, centred
from game.ui.kit.ornaments import speech, tag
from game.ui.kit.widgets import Icon, button
from game.ui.pictures import piece_picture
from game.ui.popups.popup import Popup
from game.ui.popups.steps import draw_steps
from game.ui.stage import Stage

DEED_PICTURES = {
    **dict.fromkeys((Deed.MERGES, Deed.MERGE_SCORE, Deed.MERGE_RACE), "icons/merge"),
    **dict.fromkeys((Deed.SHOPPING, Deed.SHOP_SCORE), "icons/shop"),
    **dict.fromkeys((Deed.BUBBLES, Deed.BUBBLE_SCORE), "covers/bubble"),
    **dict.fromkeys((Deed.DROPS, Deed.DROP_SCORE), "icons/board"),
    **dict.fromkeys(
        (Deed.ORDERS, *(deed for deed in Deed if deed.startswith("order_"))), "icons/order"
    ),
    Deed.BUILDS: "icons/hammer",
    Deed.COINS: "icons/coin",
    Deed.ENERGY_SPENT: "icons/energy",
    Deed.GEMS_SPENT: "icons/gem",
    Deed.CHEST_TAPS: "icons/key",
    Deed.SMILES: "icons/smile",
    Deed.TOKENS: "icons/bunting",
    Deed.PURCHASES: "icons/sandbox",
    Deed.VISITS: "icons/sun",
}
_MIDDLE_PICTURES = {
    Mechanic.TASKS: "icons/tick",
    Mechanic.RANKING: "icons/trophy",
    Mechanic.RACE: "icons/flag",
    Mechanic.ESCAPE: "icons/door",
    Mechanic.LADDER: "icons/clock",
}
_WITH_RIVALS = (Mechanic.RANKING, Mechanic.RACE, Mechanic.ESCAPE)


class HowToPopup(Popup):
    size = (820, 660)
    ways_on = ("confirm",)

    def __init__(self, stage: Stage, live: AnyLive) -> None:
        super().__init__(stage)
        self.live, self.style = live, style_of(live)
        self.frame, self.ribbon, self.heading = self.style.dress

    @property
    def title(self) -> str:
        return self.kit.say(self.style.title)

    def draw_body(self, body: FRect) -> None:
        kit, inside, run = self.kit, Cutter(body), self.live.run
        picture = inside.top(172, 16)
        draw_banner(kit, picture, self.style)
        if run.ends_at is not None:
            left = time_left(kit.say, run.ends_at - self.live.now)
            tag(kit, picture.move(0, 2).midbottom, [Icon("icons/clock"), left], theme.TIP)
        speech(
            kit,
            inside.top(84, 14),
            self.style.host(Mood.HAPPY),
            kit.say(f"{self.style.title}.intro"),
        )
        self.draw_buttons(inside.bottom(56, 4))
        if run.mechanic in _WITH_RIVALS:
            kit.canvas.text(kit.say("event.simulated"), theme.NOTE, inside.bottom(22, 2))
        draw_steps(kit, inside.rest, self._steps(), arrows=True)

    def draw_buttons(self, rect: FRect) -> None:
        button(
            self.kit,
            "confirm",
            centred(rect.center, 230, rect.height),
            self.kit.say("event.got_it"),
            self.accept,
        )

    def _steps(self) -> list[tuple[str, str]]:
        say, live, mechanic = self.kit.say, self.live, self.live.run.mechanic
        deeds = say.listed(dict.fromkeys(say(f"deed.{deed}") for deed in live.row.sources))
        limits = {row.id: row.stage_s for row in live.index.escapes.values()}
        limits |= {row.id: row.duration_s for row in live.index.ladders.values()}
        minutes = limits.get(live.id, 0) * SECOND // MINUTE
        tokens = [row.id for row in live.index.tokens.values() if row.activity == live.id]
        first = DEED_PICTURES[live.row.sources[0]] if live.row.sources else self.style.icon
        middle = (
            piece_picture(tokens[-1])
            if tokens
            else _MIDDLE_PICTURES.get(mechanic, self.style.token)
        )
        return [
            (picture, say(f"how.{mechanic}.{number}", deeds=deeds, minutes=minutes))
            for number, picture in enumerate((first, middle, "icons/prize3"), 1)
        ]
