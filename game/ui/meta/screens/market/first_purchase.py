"""The pack that is on sale until the first purchase. A pet in it is its star."""

from pygame import FRect, Vector2

from game.content.meta.market import Stall
from game.ui.events.parts import draw_chips, draw_pill
from game.ui.events.screens.offers.look import PRICE
from game.ui.kit.layout import Cutter, centred
from game.ui.meta.screens.market.booth import Poster
from game.ui.meta.screens.market.cards import draw_mark
from game.ui.meta.screens.market.showcase import Showcase
from game.ui.pictures import pet_picture
from game.ui.popups.checkout_contents import pet_among, pets_welcome
from game.ui.popups.queued import draw_rewards

_MOST_NAMED = 5


class FirstPurchase(Showcase):
    stall = Stall.FIRST_PURCHASE

    @property
    def picture(self) -> str:
        return self.picture_of_product(self.terms.first_product)

    @property
    def _pet(self) -> str | None:
        return pet_among(self.stage, self.terms.first_rewards)

    def poster(self) -> Poster:
        pet, rewards = self._pet, self.terms.first_rewards
        line = self.phrase("with", name=self.stage.name_of(pet)) if pet else self.phrase("once")
        return Poster(line, rewards, mascot=pet and pet_picture(pet, "happy"))

    def draw_hero(self, rect: FRect) -> None:
        inside = Cutter(rect)
        if (pet := self._pet) is None:
            self.draw_star(self.picture, Vector2(rect.center), 280)
            return
        plaque, centre = inside.bottom(44), Vector2(inside.rest.center)
        self.draw_star(pet_picture(pet, "happy"), centre + Vector2(-26, 0), 280)
        self.kit.canvas.icon(self.picture, centre + Vector2(118, 72), 150)
        words = pets_welcome(self.stage, pet)
        draw_pill(self.kit, centred(plaque.center, 370, 44), "icons/heart", words)

    def draw_terms(self, remark: FRect, facts: FRect, counter: Cutter) -> None:
        stage, pet, rewards = self.stage, self._pet, self.terms.first_rewards
        words = self.phrase("intro.pet", name=stage.name_of(pet)) if pet else self.phrase("intro")
        self.draw_keeper(remark, words, is_glad=True)
        if len(rewards) <= _MOST_NAMED:
            draw_rewards(stage, facts.move(0, 6), rewards)
        else:
            draw_chips(stage, "holds", centred(facts.center, facts.width, 72), rewards)
        self.draw_price(counter.right(200, 12), PRICE)
        draw_mark(self.kit, counter.rest, "icons/hourglass", self.phrase("until"))
