"""How an event is played. The words follow from the mechanic and the sources."""

from pygame import FRect
from pygame.math import clamp

from game.base.units import MINUTE, SECOND
from game.content.liveops.activities import Deed, Mechanic
from game.liveops.live import AnyLive
from game.liveops.mechanics.boards.boards import Boards
from game.liveops.mechanics.contests.escape import Escape
from game.liveops.mechanics.offers.endless import Endless
from game.liveops.mechanics.orders.ladder import Ladder
from game.liveops.mechanics.passes import Pass
from game.liveops.mechanics.tasks import TaskList
from game.liveops.mechanics.tracks.tokens import TokenTrack
from game.ui.events.fittings import draw_showcase
from game.ui.events.parts import banner_foot, draw_pill, earned_picture, time_to_go
from game.ui.events.poster import Poster
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, centred_row, inset, split
from game.ui.kit.widgets import Icon, Label, button, label_row
from game.ui.pictures import piece_picture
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
_STEP_GAP = 22
_CAPTION_HEIGHT = 70, 104
"""The least and the most."""
_RATE_WIDTH, _NOTE_WIDTH = 220, 440
_EXAMPLE_LEVEL = 6
_WITH_RIVALS = (Mechanic.RANKING, Mechanic.RACE, Mechanic.ESCAPE)


class HowToPopup(Poster):
    ways_on = ("confirm",)

    def __init__(self, stage: Stage, live: AnyLive) -> None:
        super().__init__(stage)
        self.live = live
        self.wear(style_of(live))

    def draw_body(self, body: FRect) -> None:
        kit, foot = self.kit, Cutter(banner_foot(self.scene_rect))
        if self.live.run.ends_at is not None:
            draw_pill(kit, foot.left(206), "icons/clock", time_to_go(kit, self.live))
        inside = Cutter(self.draw_host(kit.say(f"{self.style.title}.intro")))
        self.draw_buttons(inside.bottom(60, 14))
        self._draw_small_print(inside)
        self._draw_steps(inset(inside.rest, 0, 5).move(0, 5))

    def draw_buttons(self, rect: FRect) -> None:
        place = centred(rect.center, 260, rect.height)
        button(self.kit, "confirm", place, self.kit.say("event.got_it"), self.accept)

    def _draw_steps(self, rect: FRect) -> None:
        kit, canvas, steps = self.kit, self.kit.canvas, self._steps()
        cards = split(rect, len(steps), _STEP_GAP)
        width = cards[0].width - 24
        tallest = max(canvas.paragraph_size(words, theme.LABEL, width).y for _, words in steps)
        for number, (card, (picture, words)) in enumerate(zip(cards, steps, strict=True), 1):
            canvas.plate(card, theme.CARD)
            inside = Cutter(inset(card, 9).move(0, -1))
            caption = inside.bottom(clamp(tallest + 12, *_CAPTION_HEIGHT), 2)
            canvas.paragraph(words, theme.LABEL, inset(caption, 3, 0))
            draw_showcase(kit, inside.rest, self.style, picture)
            disc = centred((card.left + 16, card.top + 14), 44)
            canvas.plate(disc, theme.NEXT_STOP)
            canvas.text(str(number), theme.COUNTER, disc.move(0, -2))
            if number > 1:
                x = card.left - _STEP_GAP / 2 + 3 * kit.motion.wave(1)
                canvas.icon("icons/arrow", (x, inside.rest.centery), 56)

    def _draw_small_print(self, inside: Cutter) -> None:
        kit, rates = self.kit, self._rates()
        has_rivals = self.live.run.mechanic in _WITH_RIVALS
        if not rates and not has_rivals:
            return
        room = inside.bottom(8 + 40 * bool(rates) + 24 * has_rivals, 10)
        width = max(_RATE_WIDTH * len(rates), _NOTE_WIDTH * has_rivals)
        strip = centred(room.center, min(room.width, width), room.height)
        kit.canvas.plate(strip, theme.TIP)
        lines = Cutter(inset(strip, 8, 4))
        if has_rivals:
            kit.canvas.text(kit.say("event.simulated"), theme.ON_DARK, lines.bottom(24))
        for place, rate in zip(
            centred_row(lines.rest, len(rates), _RATE_WIDTH, 6), rates, strict=True
        ):
            label_row(kit, rate, theme.ON_BAR, place, 36)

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
        deeds = say.all_of(dict.fromkeys(say(f"deed.{deed}") for deed in live.row.sources))
        pictures = first, self.style.icon if middle == first else middle, "icons/prize3"
        steps = [
            (picture, say(f"how.{topic}.{number}", deeds=deeds, minutes=time // MINUTE))
            for number, picture in enumerate(pictures, 1)
        ]
        if isinstance(live, Boards):
            steps.insert(1, ("icons/dig", say("how.dig")))
        return steps
