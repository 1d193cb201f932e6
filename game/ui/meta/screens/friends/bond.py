"""A new level of friendship: the outfit, what it brings, and the present."""

from pygame import FRect

from game.content.dialogue import Mood
from game.content.meta.friends import FriendshipRow
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.effects import CONFETTI, HEARTS
from game.ui.kit.layout import Cutter, centred, inset, stack
from game.ui.kit.widgets import button, rays
from game.ui.meta.screens.friends.style import ALCOVE, LIVERY, NAME, draw_large
from game.ui.pictures import friend_picture
from game.ui.popups.popup import Popup
from game.ui.popups.queued import draw_rewards, fly_rewards
from game.ui.scenes.board.friend_marks import draw_level_heart
from game.ui.stage import Stage

_PORTRAIT = 276


def draw_perks(
    stage: Stage, name: str, rect: FRect, row: FriendshipRow, *, in_full: bool = False
) -> None:
    kit, shares = stage.kit, {"coin": row.coin_percent - 100, "gem": row.gem_percent}
    perks = [(kind, share) for kind, share in shares.items() if share]
    for place, (kind, share) in zip(stack(rect, len(perks), 2, 40), perks, strict=True):
        meaning, line = kit.say(f"friend.perk.{kind}.means", percent=share), Cutter(place)
        kit.canvas.icon(f"icons/{kind}", line.left(place.height, 2).center, place.height - 6)
        if in_full:
            kit.canvas.text(meaning, theme.BODY, line.rest, "left")
        else:
            words = kit.say(f"friend.perk.{kind}", percent=share)
            kit.canvas.text(words, theme.CAPTION, line.rest, "left")
            kit.controls.add(Control(f"{name}.{kind}", place, tooltip=meaning))


class BondPopup(Popup):
    """The present has been paid already, and only flies when this closes."""

    size = (800, 500)
    sound = "bond"
    ways_on = ("confirm",)
    frame, ribbon, heading = LIVERY.dress

    def __init__(self, stage: Stage, friend: str, row: FriendshipRow) -> None:
        super().__init__(stage)
        self._friend, self._row = friend, row
        self._places: list[FRect] = []
        self.kit.effects.spray(CONFETTI, self.rect.midtop, 1.2)
        self.kit.effects.spray(HEARTS, self.rect.move(-200, 0).center, 3)

    @property
    def title(self) -> str:
        return self.kit.say("friend.grew", name=self.kit.say(f"cast.{self._friend}"))

    def leave(self) -> None:
        super().leave()
        fly_rewards(self.stage, self._row.rewards, self._places)

    def draw_body(self, body: FRect) -> None:
        kit, inside, row = self.kit, Cutter(body), self._row
        place = centred(inside.bottom(58, 12).center, 240, 58)
        button(kit, "confirm", place, kit.say("friend.thank"), self.accept, beckons=True)
        inside.top(6)
        self._draw_outfit(inside.left(320, 20))
        heading = Cutter(inside.top(44, 4))
        draw_level_heart(kit, heading.left(44, 8).center, 44, row.level)
        kit.canvas.text(
            kit.say("friend.level", level=row.level), theme.HEADING, heading.rest, "left"
        )
        perks = inside.top(92, 8)
        kit.canvas.plate(perks, theme.GOOD_WELL)
        draw_perks(self.stage, "perk", inset(perks, 8, 5), row, in_full=True)
        if row.rewards:
            kit.canvas.text(kit.say("friend.present"), theme.LABEL, inside.top(28, 4))
            self._places = draw_rewards(self.stage, inside.rest, row.rewards)

    def _draw_outfit(self, rect: FRect) -> None:
        kit, friend, level = self.kit, self._friend, self._row.level
        ribbon = Cutter(rect).bottom(50)
        alcove = FRect(rect.x + 10, rect.y, rect.width - 20, rect.height - 30)
        centre = rect.centerx, ribbon.top - _PORTRAIT / 2 + 12 + 2 * kit.motion.wave(2)
        kit.canvas.plate(alcove, ALCOVE)
        with kit.canvas.clipped(inset(alcove, 3)):
            rays(kit, centre)
        draw_large(kit, friend_picture(friend, level, Mood.HAPPY), centre, _PORTRAIT)
        kit.canvas.plate(ribbon, LIVERY.ribbon)
        outfit = kit.say(f"friend.{friend}.{level}.outfit")
        kit.canvas.text(outfit, NAME, inset(ribbon, 14, 0).move(0, -3))
