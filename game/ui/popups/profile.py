"""The player's name and looks."""

from functools import partial

from pygame import FRect

from game.base.refusal import Refusal
from game.content.features import Feature
from game.content.player import PROFILE_KINDS, LookKind, LookRow
from game.core.player.looks import Wear, owns
from game.core.player.naming import Rename, graphemes
from game.core.unlocks import is_open
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, grid, inset
from game.ui.kit.ornaments import banner
from game.ui.kit.text_field import TextField
from game.ui.kit.widgets import Scroller, button, tabs, tile_button
from game.ui.meta.rooms import Room, open_room
from game.ui.name_card import draw_avatar, draw_name_card, outfit
from game.ui.pictures import BACKDROP, look_picture
from game.ui.popups.popup import Popup
from game.ui.stage import Stage

_COLUMNS = 5


class ProfilePopup(Popup):
    size = (720, 584)

    def __init__(self, stage: Stage, tab: LookKind = LookKind.AVATAR) -> None:
        super().__init__(stage)
        self._tab, self._scroller = tab, Scroller(self.kit, "looks")
        most = self.game.content.tables.player.name_length
        self.name = TextField(self.kit, self.game.state.profile.name, most)
        self._fault: tuple[str, Refusal] | None = None

    @property
    def title(self) -> str:
        return self.kit.say("profile.title")

    @property
    def text_field(self) -> TextField | None:
        return self.name if self._tab is LookKind.EFFECT else None

    def accept(self) -> None:
        if self.text_field:
            self._rename()
        else:
            self.close()

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        card = inside.top(156, 12)
        banner(kit, inset(card, 3), BACKDROP)
        level = kit.say("profile.level", level=self.game.state.story.level)
        face = Cutter(inset(card, 14, 12))
        if is_open(self.game.world, Feature.WARDROBE):
            room, door = Room.WARDROBE, face.right(112, 8)
            enter = partial(open_room, self.stage, room)
            tile_button(kit, room, door, room.picture(), kit.say(f"room.{room}"), enter)
        plaque = face.left(350)
        kit.canvas.plate(plaque, theme.CARD)
        draw_name_card(self.stage, inset(plaque, 8).move(0, -2), level)
        labels = {kind.value: kit.say(f"profile.{kind}") for kind in PROFILE_KINDS}
        tabs(kit, inside.top(48, 14), labels, self._tab, self._open_tab)
        if self.text_field:
            self._draw_naming(inside.top(100, 8))
        looks = [row for row in self.game.content.tables.looks if row.kind is self._tab]
        places = grid(inside.rest, _COLUMNS, len(looks), 10)
        height = places[-1].bottom - inside.rest.top
        with self._scroller.view(inside.rest, height) as top:
            for look, place in zip(looks, places, strict=True):
                self._draw_look(place.move(0, top - inside.rest.top), look)

    def _open_tab(self, tab: str) -> None:
        self._tab = LookKind(tab)

    def _draw_naming(self, rect: FRect) -> None:
        kit, inside, field = self.kit, Cutter(rect), self.name
        row = Cutter(inside.top(58, 4))
        changed = field.text != self.game.state.profile.name
        look = theme.GREEN if changed else theme.GREY
        button(kit, "rename", row.right(150, 12), kit.say("profile.save"), self._rename, look)
        field.draw(row.rest, kit.say("profile.type"))
        below = Cutter(inset(inside.rest, 6, 0))
        below.right(162)
        count = f"{len(graphemes(field.text))} / {field.most}"
        kit.canvas.text(count, theme.SMALL_LABEL, below.right(60), "right")
        if self._fault and self._fault[0] == field.text:
            kit.canvas.paragraph(
                self.stage.reason(self._fault[1]), theme.COMPLAINT, below.rest, "left"
            )

    def _rename(self) -> None:
        if refusal := self.stage.run(Rename(self.name.text)):
            self._fault = self.name.text, refusal
            self.kit.sound.play("refuse")
        else:
            self.name.text = self.game.state.profile.name
            self.kit.sound.play("unlock")

    def _draw_look(self, rect: FRect, look: LookRow) -> None:
        kit, wearing = self.kit, self.stage.ask(outfit)
        name, owned = f"look.{look.id}", owns(self.game.world, look)
        how = kit.say(
            "profile.by_reward" if look.builds is None else "profile.by_building", count=look.builds
        )
        tooltip = kit.say(name) if owned else f"{kit.say(name)}\n{how}"
        kit.controls.add(Control(name, rect, partial(self._wear, look, rect, how), tooltip))
        is_worn = wearing[look.kind] == look.id
        kit.canvas.plate(
            rect, theme.GOOD_WELL if is_worn else theme.WELL if owned else theme.SHUT_WELL
        )
        side = rect.width * (0.94 if kit.controls.is_hovered(name) else 0.86)
        if look.kind is LookKind.AVATAR:
            draw_avatar(kit, centred(rect.center, side * 1.2), look.id)
        elif look.kind is LookKind.FRAME:
            draw_avatar(kit, centred(rect.center, side), wearing[LookKind.AVATAR], look.id)
        else:
            kit.canvas.icon(
                look_picture(look.id), rect.center, side, tint=None if owned else theme.LOCKED
            )
        if is_worn or not owned:
            kit.canvas.icon(
                "icons/tick" if owned else "icons/lock", (rect.right - 18, rect.bottom - 18), 32
            )

    def _wear(self, look: LookRow, rect: FRect, how: str) -> None:
        if self.stage.run(Wear(look.id)):
            self.kit.sound.play("refuse")
            self.kit.toasts.show(how, "icons/lock", rect.midtop)
