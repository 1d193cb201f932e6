"""The card that says how an event is played. Its words follow from the mechanic and the sources."""

from pygame import FRect

from game.base.units import MINUTE, SECOND
from game.content.dialogue import Mood
from game.content.liveops.activities import Deed, Mechanic
from game.liveops.live import AnyLive
from game.liveops.mechanics.boards.boards import Boards
from game.liveops.mechanics.contests.escape import Escape
from game.liveops.mechanics.offers.endless import Endless
from game.liveops.mechanics.orders.ladder import Ladder
from game.liveops.mechanics.passes import Pass
from game.liveops.mechanics.tasks import TaskList
from game.liveops.mechanics.tracks.tokens import TokenTrack
from game.ui.events.parts import draw_banner, earned_picture
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.kit import time_left
from game.ui.kit.layout import Cutter, centred, inset, split
from game.ui.kit.ornaments import speech, tag
from game.ui.kit.widgets import Icon, Label, button, label_row
from game.ui.pictures import piece_picture
from game.ui.popups.popup import Popup
from game.ui.popups.steps import draw_steps
from game.ui.stage import Stage

DEED_PICTURES = {
    **dict.fromkeys((Deed.MERGES, Deed.MERGE_SCORE, Deed.MERGE_RACE), "icons/merge"),
    **dict.fromkeys((Deed.SHOPPING, Deed.SHOP_SCORE), "icons/shop"),
    **dict.fromkeys((Deed.BUBBLES, Deed.BUBBLE_SCORE), "covers/bubble"),
    **dict.fromkeys((Deed.DROPS, Deed.DROP_SCORE), "icons/board"),
    **{deed: "icons/order" for deed in Deed if deed.startswith("order_")},
    Deed.ORDERS: "icons/order",
    Deed.BUILDS: "icons/hammer",
    Deed.COINS: "icons/coin",
    Deed.ENERGY_SPENT: "icons/energy",
    Deed.GEMS_SPENT: "icons/gem",
    Deed.CHEST_TAPS: "icons/key",
    Deed.SMILES: "icons/smile",
    Deed.TOKENS: "icons/bunting",
    Deed.PURCHASES: "icons/sandbox",
    Deed.VISITS: "icons/sun",
    Deed.SIGN_INS: "meta/sign_in/icon",
    Deed.CHORES: "meta/chores/icon",
    Deed.HAULS: "meta/patrol/icon",
    Deed.WISHES: "meta/well/icon",
    Deed.TRICKS: "meta/companions/icon",
}
_MIDDLE_PICTURES = {
    Mechanic.TASKS: "icons/tick",
    Mechanic.RANKING: "icons/trophy",
    Mechanic.RACE: "icons/flag",
    Mechanic.ESCAPE: "icons/door",
    Mechanic.LADDER: "icons/clock",
    Mechanic.BOARDS: "icons/merge",
    Mechanic.SEASON: "icons/merge",
    Mechanic.ALBUM: "icons/star",
    Mechanic.PACK: "icons/sandbox",
    Mechanic.LEVEL_PACKS: "icons/hourglass",
    Mechanic.ROTATING_PACKS: "icons/refresh",
    Mechanic.CHAIN: "icons/key",
}
_STEPS_HEIGHT = 184
_EXAMPLE_LEVEL = 6
_WITH_RIVALS = (Mechanic.RANKING, Mechanic.RACE, Mechanic.ESCAPE)


class HowToPopup(Popup):
    size = (820, 700)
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
        intro = kit.say(f"{self.style.title}.intro")
        speech(kit, inside.top(84, 14), self.style.host(Mood.HAPPY), intro)
        self.draw_buttons(inside.bottom(56, 4))
        if run.mechanic in _WITH_RIVALS:
            kit.canvas.text(kit.say("event.simulated"), theme.NOTE, inside.bottom(22, 2))
        if rates := self._rates():
            well = inside.bottom(46, 4)
            kit.canvas.plate(well, theme.WELL)
            for place, rate in zip(split(well, len(rates), 0), rates, strict=True):
                label_row(kit, rate, theme.CAPTION, inset(place, 6, 0), 34)
        steps = centred(inside.rest.center, body.width, min(inside.rest.height, _STEPS_HEIGHT))
        draw_steps(kit, steps, self._steps(), arrows=True)

    def draw_buttons(self, rect: FRect) -> None:
        place = centred(rect.center, 230, rect.height)
        button(self.kit, "confirm", place, self.kit.say("event.got_it"), self.accept)

    def _rates(self) -> list[Label]:
        """What a middling piece is worth, for each source that goes by the piece."""
        if isinstance(self.live, TokenTrack):
            return []
        say, content = self.kit.say, self.game.content
        chain = content.chain_of(content.tables.orders.fallback_piece)
        piece = chain[min(_EXAMPLE_LEVEL, len(chain)) - 1].id
        example, token = Icon(piece_picture(piece)), Icon(earned_picture(self.kit, self.style))
        rates: list[Label] = []
        for deed in self.live.row.sources:
            if points := getattr(content.liveops.tickets.get(piece), deed, 0):
                verb = say(f"rate.{deed.partition('_')[0]}")
                rates.append([verb, example, f"= {points}", token])
        return rates

    def _steps(self) -> list[tuple[str, str]]:
        say, live = self.kit.say, self.live
        topic, time = str(live.run.mechanic), 0
        first = DEED_PICTURES[live.row.sources[0]] if live.row.sources else self.style.icon
        middle = _MIDDLE_PICTURES.get(live.run.mechanic, self.style.token)
        match live:
            case TokenTrack():
                middle = piece_picture(next(iter(live.tokens)))
            case Escape():
                time = live.stage_time
            case Ladder():
                time = live.index.ladders[live.id].duration_s * SECOND
            case TaskList() if live.stages.rows:
                topic, middle = "tasks_for_points", self.style.token
            case TaskList() if any(task.group.waits for task in live.tasks):
                topic = "tasks_in_turn"
            case Endless() if not live.chain.is_endless:
                topic = "chain_with_an_end"
            case Pass() if not live.tasks:
                topic = "pass_by_points" if live.row.sources else "pass_by_finds"
        deeds = say.listed(dict.fromkeys(say(f"deed.{deed}") for deed in live.row.sources))
        pictures = first, self.style.icon if middle == first else middle, "icons/prize3"
        steps = [
            (picture, say(f"how.{topic}.{number}", deeds=deeds, minutes=time // MINUTE))
            for number, picture in enumerate(pictures, 1)
        ]
        if isinstance(live, Boards):
            steps.insert(1, ("icons/dig", say("how.dig")))
        return steps
