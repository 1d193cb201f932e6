"""A wish comes true: a coin is tossed, the water shines, and cards rise from it and turn."""

from functools import partial
from math import cos, pi

from pygame import FRect, Vector2

from game.content.meta.well import Rarity
from game.core.meta.events import Wished, WishPrize
from game.ui.kit.controls import Control
from game.ui.kit.effects import CONFETTI, GLINTS, SPARKLES
from game.ui.kit.layout import centred
from game.ui.kit.motion import ease_in_out, ease_out, hump, wobble
from game.ui.kit.widgets import RAYS, RAYS_MASTER
from game.ui.meta.rooms import Room
from game.ui.meta.screens.reveal import Cue, Reveal
from game.ui.meta.screens.well import cards, grove, style
from game.ui.meta.screens.well.programme import Programme, Turn
from game.ui.pictures import reward_picture
from game.ui.stage import Stage

_HALO = "cards/halo"
_COIN = 96
_COIN_TURNS = 5
_MOST_COINS = 5


class WishReveal(Reveal):
    show: Programme

    def __init__(self, stage: Stage, wished: Wished) -> None:
        self.wished, show = wished, Programme(stage.kit.motion, wished.prizes)
        self._coin = reward_picture(stage.game.content, stage.game.content.tables.well.ticket)
        cues: list[Cue] = [(show.toss.start, partial(self._play, "coin"))]
        cues += [
            (show.splash.start, self._splash),
            (show.dusk.start, partial(self._play, "whoosh")),
        ]
        cues += ((glow.start, partial(self._shine, rarity)) for rarity, glow in show.glows.items())
        for number, (turn, prize) in enumerate(zip(show.turns, wished.prizes, strict=True)):
            cues.append((turn.flip.start + turn.flip.seconds / 3, partial(self._play, "card_flip")))
            cues.append((turn.flip.end, partial(self._greet, number)))
            if prize.instead:
                halfway = turn.verdict.start + turn.verdict.seconds / 2
                cues.append((halfway, partial(self._exchange, number)))
        super().__init__(stage, dict(wished.rewards), show, cues)

    def places(self, scene: FRect) -> list[FRect]:
        dealt = zip(self.wished.prizes, self._places(scene), strict=True)
        of_item = {item: at for one, at in dealt for item in dict(one.instead) or [one.item]}
        return [of_item[item] for item in self.rewards]

    def draw(self, scene: FRect) -> None:
        kit, show, mouth = self.kit, self.show, self._mouth(scene)
        dusk = show.progress(show.dusk)
        grove.draw_well(kit, mouth)
        grove.draw_ripples(kit, mouth, show.progress(show.splash))
        kit.canvas.plate(scene, style.VEIL, 0.3 * show.progress(show.splash) + 0.55 * dusk)
        self._draw_light(mouth, 1 - dusk)
        self._draw_coins(Vector2(scene.centerx + 380, scene.bottom + _COIN), mouth)
        dealt = list(zip(self.wished.prizes, show.turns, self._places(scene), strict=True))
        if len(dealt) == 1:  # A card on its own would be lost in the dark.
            _, turn, place = dealt[0]
            kit.canvas.icon(RAYS, place.center, RAYS_MASTER, 2, show.progress(turn.flip))
        for prize, turn, place in dealt:
            self._draw_aura(prize, turn, place)
        for number, (prize, turn, place) in enumerate(dealt):
            self._draw_card(prize, turn, place, mouth)
            if show.done:
                kit.controls.add(Control(f"prize.{number}", place, tooltip=self._describe(prize)))
        for prize, turn, _ in dealt:
            if 0 < (progress := show.progress(turn.fanfare)) < 1:
                cards.draw_fanfare(self.stage, scene, prize, progress)

    def _places(self, scene: FRect) -> list[FRect]:
        return cards.places_for(len(self.wished.prizes), scene)

    def _mouth(self, scene: FRect) -> Vector2:
        """The well glides to the middle of the scene."""
        rest, near = grove.mouth_at_rest(scene), ease_in_out(self.show.progress(self.show.approach))
        return rest.lerp((scene.centerx, rest.y), near)

    def _describe(self, prize: WishPrize) -> str:
        stage, rarity = self.stage, self.kit.say(f"well.rarity.{prize.rarity}")
        if not prize.instead:
            return f"{rarity}\n{stage.describe({prize.item: prize.amount})}"
        words = self.kit.say("well.instead", name=stage.name_of(prize.item))
        return f"{rarity}\n{words}\n{stage.describe(dict(prize.instead))}"

    def _draw_coins(self, hand: Vector2, mouth: Vector2) -> None:
        """For ten wishes, a handful."""
        canvas, count = self.kit.canvas, min(_MOST_COINS, len(self.wished.prizes))
        for number in range(count):
            lead = 0.06 * number
            flown = self.show.progress(self.show.toss) / (1 - lead)
            if 0 < flown < 1:
                at = hand.lerp(mouth, flown) - (0, (400 - 25 * number) * hump(flown))
                edge = max(0.15, abs(cos(pi * (_COIN_TURNS * flown + lead * 4))))
                canvas.icon(_HALO, at, 2 * _COIN)
                with canvas.group(centred(at, _COIN), 1.3 - 0.8 * flown, across=edge):
                    canvas.icon(self._coin, at, _COIN)

    def _draw_light(self, mouth: Vector2, strength: float) -> None:
        """Each colour fades as the next comes."""
        risen = [min(1, 2 * self.show.progress(glow)) for glow in self.show.glows.values()]
        for rarity, own, following in zip(self.show.glows, risen, [*risen[1:], 0], strict=True):
            if (share := strength * (own - following)) > 0:
                grove.draw_beam(self.kit, mouth, style.LUSTRES[rarity].light, share)

    def _draw_aura(self, prize: WishPrize, turn: Turn, place: FRect) -> None:
        lustre = style.LUSTRES[prize.rarity]
        if lustre.suspense and (glow := self.show.progress(turn.suspense)):
            glow *= 0.85 + 0.15 * self.kit.motion.wave(1.6)
            glow *= cos(pi * self.show.progress(turn.flip)) ** 4  # Edge on, it would show bare.
            aura, size = Room.WELL.picture("aura"), place.height * 1.4
            self.kit.canvas.icon(aura, place.center, size, alpha=glow, tint=lustre.light)

    def _draw_card(self, prize: WishPrize, turn: Turn, place: FRect, mouth: Vector2) -> None:
        kit, progress = self.kit, self.show.progress
        if not progress(turn.deal):
            return
        out, flip = ease_out(progress(turn.deal)), progress(turn.flip)
        tremble = 7 * wobble(1 - progress(turn.suspense))
        rect = centred(
            mouth.lerp(place.center, out) + Vector2(tremble, -60 * hump(out % 1)), *place.size
        )
        zoom = 0.2 + 0.8 * out + 0.14 * hump(flip % 1) if out < 1 or flip % 1 else 1
        with kit.canvas.group(rect, zoom, across=abs(cos(pi * flip))):
            if flip < 1 / 2:
                cards.draw_back(kit, rect)
            else:
                cards.draw_face(self.stage, rect, prize, progress(turn.verdict) * (flip == 1))

    def _play(self, sound: str, _scene: FRect) -> None:
        self.kit.sound.play(sound)

    def _splash(self, scene: FRect) -> None:
        self.kit.sound.play("splash")
        self.kit.effects.spray(style.SPLASH, self._mouth(scene) - (0, 40))

    def _shine(self, rarity: Rarity, scene: FRect) -> None:
        lustre = style.LUSTRES[rarity]
        self.kit.sound.play(lustre.sound)
        sparks = SPARKLES._replace(tints=(None, lustre.light))
        self.kit.effects.spray(sparks, self._mouth(scene) - (0, 60), 1.5 + 2 * lustre.suspense)

    def _greet(self, number: int, scene: FRect) -> None:
        kit, rarity = self.kit, self.wished.prizes[number].rarity
        place = self._places(scene)[number]
        kit.sound.play("victory" if rarity is Rarity.GRAND else style.LUSTRES[rarity].sound)
        if rarity is Rarity.GRAND:
            kit.effects.spray(CONFETTI, scene.center, 1.4)
        else:
            kit.effects.spray(SPARKLES if rarity is Rarity.RARE else GLINTS, place.center, 1.8)

    def _exchange(self, number: int, scene: FRect) -> None:
        self.kit.sound.play("trick")
        self.kit.effects.spray(SPARKLES, self._places(scene)[number].center, 1.4)
