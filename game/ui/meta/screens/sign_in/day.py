"""One day of a sign-in: its prize, and the stamp, the price or the word that goes with it."""

from dataclasses import replace
from enum import StrEnum, auto

from pygame import FRect, Surface
from pygame.transform import rotozoom, smoothscale

from game.content.meta.welcome import SignInRow
from game.meta.sign_in import Page
from game.ui.events.parts import draw_chips
from game.ui.kit import theme
from game.ui.kit.effects import DUST, SPARKLES
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.motion import ease_in, wobble
from game.ui.kit.widgets import rays
from game.ui.stage import Stage

_STAMP, _STAMPER = "meta/sign_in/stamp", "meta/sign_in/stamper"
_STAMP_SIZE = 104
_TILTS = (-14, 9, -5, 16)
_FALL, _REST, _LIFT = 0.2, 0.14, 0.3
_DROP = 130
_LARGEST_PRIZE = 104


class Standing(StrEnum):
    SIGNED = auto()
    TODAY = auto()
    MISSED = auto()
    LOST = auto()
    TOMORROW = auto()
    AHEAD = auto()


_CARDS = {
    Standing.SIGNED: theme.SPENT_CARD,
    Standing.TODAY: replace(theme.READY_CARD, edge_width=4),
    Standing.LOST: theme.SPENT_CARD,
}
_BANDS = {
    Standing.TODAY: theme.GREEN,
    Standing.TOMORROW: theme.ORANGE,
    Standing.AHEAD: theme.BLUE,
    Standing.MISSED: theme.PURPLE,
}
_BAND_PLATES = {
    look: replace(look.plate, radius=11, lip=None, shadow=0, edge_width=1.5)
    for look in (*_BANDS.values(), theme.GREY, theme.RED)
}
_BAND_TYPES = {look: replace(look.label, size=17) for look in _BAND_PLATES}


def standing_of(page: Page, row: SignInRow) -> Standing:
    if row.day in page.round.signed:
        return Standing.SIGNED
    if row.day < page.today:
        return Standing.LOST if row.make_up_gems is None else Standing.MISSED
    near = {page.today: Standing.TODAY, page.today + 1: Standing.TOMORROW}
    return near.get(row.day, Standing.AHEAD)


def draw_day(stage: Stage, rect: FRect, row: SignInRow, standing: Standing, grand: bool) -> FRect:
    """Returns its foot, which is left bare for the price of a missed day."""
    kit, canvas = stage.kit, stage.kit.canvas
    canvas.plate(rect, _CARDS.get(standing, theme.OWN_CARD if grand else theme.CARD))
    inside = Cutter(inset(rect, 7).move(0, -1))
    band, foot = inside.top(28, 2), inside.bottom(36 if standing is Standing.MISSED else 26)
    is_past = standing in (Standing.SIGNED, Standing.LOST)
    if standing is Standing.TODAY or (grand and not is_past):
        with canvas.clipped(inset(rect, 4, 6)):
            rays(kit, inside.rest.center, 230)
    look = theme.RED if grand and standing is Standing.AHEAD else _BANDS.get(standing, theme.GREY)
    canvas.plate(band, _BAND_PLATES[look])
    is_near = standing in (Standing.TODAY, Standing.TOMORROW)
    title = kit.say(f"sign_in.{standing}" if is_near else "event.day", number=row.day)
    canvas.text(title, _BAND_TYPES[look], inset(band, 6, 0))
    if grand:
        canvas.icon("icons/crown", (band.left + 14, band.top + 4), 46)
    side = min(inside.rest.height, _LARGEST_PRIZE, inside.rest.width / min(3, len(row.rewards)))
    prize = centred(inside.rest.center, inside.rest.width, side)
    bob = 3 * kit.motion.wave(0.9) if standing is Standing.TODAY else 0
    with canvas.group(rect, alpha=0.45 if is_past else 1):
        draw_chips(stage, f"prize.{row.day}", prize.move(0, bob), row.rewards)
    if standing is Standing.LOST:
        canvas.text(kit.say("sign_in.lost"), theme.COMPLAINT, foot)
    elif standing is not Standing.MISSED:
        names = kit.say.listed(map(stage.name_of, row.rewards))
        style = theme.SMALL_LABEL if is_past else theme.CAPTION
        canvas.text(canvas.elided(names, style, foot.width * 1.2), style, foot)
    return foot


def draw_stamp(kit: Kit, card: FRect, day: int) -> None:
    """No two neighbours lean alike, as if a hand had made them."""
    tilt = _TILTS[day % len(_TILTS)]

    def paint(size: tuple[int, int]) -> Surface:
        master = kit.canvas.master(_STAMP, 2 * _STAMP_SIZE)
        turned = rotozoom(master, tilt, 1)
        middle = master.get_rect(center=turned.get_rect().center).clip(turned.get_rect())
        return smoothscale(turned.subsurface(middle), size)

    place = centred(card.center, min(_STAMP_SIZE, 0.58 * card.height))
    kit.canvas.custom((_STAMP, tilt), place, 0, paint)


class Slam:
    """The rubber stamp falls on a day, rests, and lifts off its mark."""

    def __init__(self, kit: Kit) -> None:
        self._kit, self._has_sounded = kit, False
        self._fall = kit.motion.tween(_FALL, ease_in)
        self._lift = kit.motion.tween(_LIFT, ease_in, _FALL + _REST)
        self._jolt = kit.motion.tween(theme.SHAKE, delay=_FALL)

    @property
    def has_landed(self) -> bool:
        return self._fall.done

    @property
    def jolt(self) -> float:
        return 6 * wobble(self._jolt.progress)

    def draw(self, card: FRect) -> None:
        kit = self._kit
        if self.has_landed and not self._has_sounded:
            self._has_sounded = True
            kit.sound.play("stamp")
            kit.effects.spray(DUST, card.center, 1.2)
            kit.effects.spray(SPARKLES, card.center, 1.4)
        if not self._lift.done:
            height = 1 - self._fall.value + self._lift.value
            centre = card.centerx, card.centery - 30 - _DROP * height
            kit.canvas.icon(_STAMPER, centre, 170, alpha=3 * (1 - height))
