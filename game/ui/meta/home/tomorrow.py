"""What tomorrow brings."""

from pygame import FRect

from game.content.meta.market import Stall
from game.meta.goals import Coming, Preview, tomorrow
from game.ui.events.parts import draw_chips, draw_pill
from game.ui.events.style import Livery, style_named
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import rays
from game.ui.meta.market_doors import STALL_PICTURES
from game.ui.meta.rooms import Room
from game.ui.popups.popup import Popup
from game.ui.scene import Scene
from game.ui.stage import Stage

_PICTURES = {
    Coming.SIGN_IN: Room.SIGN_IN.picture(),
    Coming.MONTHLY_CARD: STALL_PICTURES[Stall.MONTHLY_CARD],
    Coming.PATROL: Room.PATROL.picture(),
    Coming.WISH: Room.WELL.picture(),
}
_CARD_WIDTH, _MOST_CARDS = 176, 6
_DAWN = Livery("#7a62d0")


def picture_of_preview(stage: Stage, preview: Preview) -> str:
    content = stage.game.content
    if preview.kind is Coming.EVENT:
        return style_named(content, preview.subject).icon
    if preview.kind is Coming.FEATURE:
        rows = (row for row in content.tables.unlocks if row.feature == preview.subject)
        return next(rows).picture or ""
    return _PICTURES[preview.kind]


class TomorrowPopup(Popup):
    ways_on = ("close",)
    frame, ribbon, heading = _DAWN.dress

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        count = min(len(stage.ask(tomorrow)), _MOST_CARDS)
        self.size = max(660, count * (_CARD_WIDTH + 10) + 62), 480

    @property
    def title(self) -> str:
        return self.kit.say("today.tomorrow")

    def successor(self) -> Scene:
        return self

    def draw_body(self, body: FRect) -> None:
        kit, state, inside = self.kit, self.game.state, Cutter(body)
        head = Cutter(centred(inside.top(110, 22).center, 560, 110))
        sun = head.left(130, 16).center
        with kit.canvas.clipped(body.inflate(40, 14)):
            rays(kit, sun, alpha=0.6)
        kit.canvas.icon("meta/goals/tomorrow", sun, 118)
        wait = self.stage.time_until(state.next_midnight)
        pill = Cutter(head.bottom(38, 2)).left(250)
        draw_pill(kit, pill, "icons/clock", kit.say("today.tomorrow.in", time=wait))
        kit.canvas.paragraph(kit.say("today.tomorrow.intro"), theme.LARGE_BODY, head.rest, "left")
        previews = self.stage.ask(tomorrow)[:_MOST_CARDS]
        places = centred_row(inside.rest, len(previews), _CARD_WIDTH, 10)
        for number, (place, preview) in enumerate(zip(places, previews, strict=True)):
            self._draw_card(place, preview, number)

    def _draw_card(self, rect: FRect, preview: Preview, number: int) -> None:
        kit, inside = self.kit, Cutter(inset(rect, 9, 14))
        is_novel = preview.kind in (Coming.FEATURE, Coming.EVENT)
        kit.canvas.plate(rect, theme.OWN_CARD if is_novel else _DAWN.panel)
        spot = inside.top(112).move(0, 2 * kit.motion.wave(2.4, number / 5)).center
        kit.canvas.icon(picture_of_preview(self.stage, preview), spot, 104)
        title, note = self._words(preview)
        kit.canvas.text(title, theme.LABEL, inside.top(28))
        if preview.rewards:
            draw_chips(self.stage, f"tomorrow.{number}", inside.bottom(48), preview.rewards)
        kit.canvas.paragraph(note, theme.NOTE, inside.rest)
        if is_novel:
            tag(kit, rect.midtop, kit.say("today.new"), theme.BOOST_TAG)

    def _words(self, preview: Preview) -> tuple[str, str]:
        say, key, subject = self.kit.say, f"today.coming.{preview.kind}", preview.subject
        if preview.kind is Coming.FEATURE:
            return say(f"feature.{subject}"), say(f"feature.{subject}.means")
        title = say(f"theme.{subject}" if preview.kind is Coming.EVENT else key)
        return title, say(f"{key}.means", day=subject)
