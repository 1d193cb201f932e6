"""The pouch: pockets on the left, and a close look at the chosen one on the right."""

from functools import partial

from pygame import FRect

from game.base.refusal import Reason, Refusal
from game.content.economy import Rewards
from game.content.features import Feature
from game.core.event import Event
from game.core.unlocks import bar_on
from game.meta.bundles import OpenBundle, bundles_held
from game.meta.events import BundleOpened
from game.ui.events.parts import draw_chips
from game.ui.events.style import Livery
from game.ui.kit import theme
from game.ui.kit.kit import abbreviated
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.motion import overshoot
from game.ui.kit.widgets import Icon, button, rays
from game.ui.meta.locks import open_feature, room_of
from game.ui.meta.parts import command_button
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen
from game.ui.meta.screens.bundles.pockets import Pocket, Pockets
from game.ui.meta.screens.bundles.uses import Use, use_of
from game.ui.meta.screens.shard_bar import draw_pet_progress
from game.ui.pictures import reward_picture
from game.ui.stage import Stage


class BundlesScreen(RoomScreen):
    room, livery = Room.BUNDLES, Livery("#2c9490")
    ways_on = ("use", "close")

    def __init__(self, stage: Stage, subject: str = "") -> None:
        super().__init__(stage, subject)
        self.supply, self.choice = subject, ""
        self.is_picking = self._can_open(subject)
        self._pockets, self._pop = Pockets(stage), self.kit.motion.tween(0)

    def update(self) -> None:
        super().update()
        if self.is_picking and not self._can_open(self.supply):
            self._turn(picking=False)
        if self.supply not in (held := self._held()):
            self.supply = next(iter(held), "")

    def show(self, event: Event) -> None:
        super().show(event)
        if isinstance(event, BundleOpened):
            self._turn(picking=self._can_open(event.bundle))

    def accept(self) -> None:
        """It unties a bundle, but takes no prize: that cannot be undone."""
        if self._can_open(self.supply) and not self.is_picking:
            self._turn(picking=True)
        elif not self.is_picking:
            self.close()

    def draw_body(self, body: FRect) -> None:
        kit, scene = self.kit, self.scene_rect
        kit.canvas.icon(self.room.picture(), (scene.x + 136, scene.y + 126), 176)
        note = FRect(scene.x + 330, scene.y + 62, 420, 100)
        kit.canvas.plate(note, theme.CARD)
        words = kit.say("pouch.pick" if self.is_picking else "pouch.how")
        kit.canvas.paragraph(words, theme.BODY, inset(note, 18, 10).move(0, -2))
        pockets = FRect(scene.x + 40, scene.y + 238, 678, 403)
        panel = FRect(scene.x + 756, scene.y + 218, 304, 444)
        kit.canvas.plate(panel, theme.PANEL)
        inside = Cutter(inset(panel, 16))
        if self.is_picking and self._can_open(self.supply):
            self._draw_picker(pockets, inside)
        else:
            self._draw_supplies(pockets, inside)

    def _held(self) -> Rewards:
        """Bundles first, as they wait for the player."""
        pouch, world = self.game.state.meta.pouch, self.game.world
        order = *bundles_held(world), *world.content.meta.supplies
        return {supply: pouch[supply] for supply in order if supply in pouch}

    def _can_open(self, supply: str) -> bool:
        world = self.game.world
        return supply in bundles_held(world) and not self._bar_on(use_of(world.content, supply))

    def _bar_on(self, use: Use) -> Refusal | None:
        return bar_on(self.game.world, use.feature) if use.feature else None

    def _turn(self, *, picking: bool) -> None:
        self.is_picking, self.choice, self._pockets = picking, "", Pockets(self.stage)
        self._pop = self.kit.motion.tween(theme.POP, overshoot)
        self.kit.sound.play("chest" if picking else "page")
        self.pause_input()

    def _choose(self, name: str) -> None:
        if self.is_picking:
            self.choice = name
        else:
            self.supply = name
        self._pop = self.kit.motion.tween(theme.POP, overshoot)
        self.kit.sound.play("select")

    def _draw_supplies(self, rect: FRect, panel: Cutter) -> None:
        kit, held = self.kit, self._held()
        opening = self.stage.recall("pouch.opening", lambda: set(filter(self._can_open, held)))
        pockets = [Pocket(item, {item: count}, item in opening) for item, count in held.items()]
        self._pockets.draw(rect, pockets, self.supply, self._choose)
        if self.supply not in held:
            kit.canvas.icon(self.room.picture(), panel.top(210).center, 170)
            kit.canvas.text(kit.say("pouch.empty"), theme.HEADING, panel.top(34))
            kit.canvas.paragraph(kit.say("pouch.empty.means"), theme.BODY, panel.top(120))
            return
        use = use_of(self.game.content, self.supply)
        self._draw_way(panel.bottom(theme.BUTTON_HEIGHT, 10), use)
        self._draw_close_up(panel, self.supply, held[self.supply])
        self._draw_use(panel, self.supply)

    def _draw_picker(self, rect: FRect, panel: Cutter) -> None:
        kit, stage, bundle = self.kit, self.stage, self.supply
        rows = {str(row.choice): row for row in self.game.content.meta.bundles[bundle]}
        owned = Refusal(Reason.ALREADY_OWNED)
        pockets = [
            Pocket(n, row.rewards, is_owned=stage.preview(OpenBundle(bundle, row.choice)) == owned)
            for n, row in rows.items()
        ]
        self._pockets.draw(rect, pockets, self.choice, self._choose)
        buttons = Cutter(panel.bottom(theme.BUTTON_HEIGHT, 10))
        back = partial(self._turn, picking=False)
        button(kit, "back", buttons.left(96, 8), kit.say("pouch.back"), back, theme.CREAM)
        if (row := rows.get(self.choice)) is None:
            self._draw_close_up(panel, bundle, self.game.state.meta.pouch[bundle])
            kit.canvas.paragraph(kit.say("pouch.choose"), theme.BODY, panel.rest)
            ask = partial(kit.toasts.show, kit.say("pouch.choose"), "icons/hand")
            button(kit, "take", buttons.rest, kit.say("pouch.take"), ask, theme.GREY)
            return
        command = OpenBundle(bundle, row.choice)
        command_button(stage, "take", buttons.rest, kit.say("pouch.take"), command, beckons=True)
        (item, amount), *others = row.rewards.items()
        self._draw_close_up(panel, item, amount)
        if others:
            draw_chips(stage, "others", centred(panel.rest.center, 260, 60), dict(others))
        elif isinstance(refusal := stage.preview(command), Refusal):
            kit.canvas.paragraph(stage.reason(refusal), theme.BODY, panel.rest)
        elif item in self.game.content.meta.supplies:
            self._draw_use(panel, item, amount)
        else:
            words = kit.say("pouch.uses_up", name=stage.name_of(bundle))
            kit.canvas.paragraph(words, theme.BODY, panel.rest)

    def _draw_close_up(self, panel: Cutter, item: str, amount: int) -> None:
        kit, place = self.kit, panel.top(168, 4)
        kit.canvas.plate(place, theme.SKY_WELL)
        with kit.canvas.clipped(inset(place, 4)):
            rays(kit, place.center, 260, 0.8)
        picture = reward_picture(self.game.content, item)
        kit.canvas.icon(picture, place.center, 144, 0.7 + 0.3 * self._pop.value)
        corner = Cutter(inset(place, 10, 4)).bottom(36)
        kit.canvas.text(f"×{abbreviated(amount)}", theme.SLOGAN, corner, "right")
        kit.canvas.text(self.stage.name_of(item), theme.HEADING, panel.top(36))

    def _draw_use(self, panel: Cutter, supply: str, coming: int = 0) -> None:
        use = use_of(self.game.content, supply)
        if use.feature is Feature.COMPANIONS:
            draw_pet_progress(self.stage, panel.bottom(66, 4), use.subject, coming)
        self.kit.canvas.paragraph(self.kit.say(f"pouch.use.{use.kind}"), theme.BODY, panel.rest)

    def _draw_way(self, rect: FRect, use: Use) -> None:
        kit = self.kit
        if use.feature is None:
            return
        room = room_of(use.feature)
        words = kit.say("pouch.open" if room is self.room else f"room.{room}")
        if refusal := self._bar_on(use):
            explain, why = partial(self.stage.explain, refusal), self.stage.reason(refusal)
            button(kit, "use", rect, (Icon("icons/lock"), words), explain, theme.GREY, tooltip=why)
        elif room is self.room:
            button(kit, "use", rect, words, partial(self._turn, picking=True), beckons=True)
        else:
            go = partial(open_feature, self.stage, use.feature, use.subject)
            label = Icon(room.picture()), words, Icon("icons/arrow")
            button(kit, "use", rect, label, go, theme.BLUE)
