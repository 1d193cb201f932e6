"""What the popups that sell a tier share."""

from game.ui.popups.checkout import begin_checkout
from game.ui.popups.popup import Popup


class Stall(Popup):
    """It stands aside for the checkout, and does not come back if that takes its last ware."""

    ways_on = ("close",)
    in_sight = True

    @property
    def has_wares(self) -> bool:
        return True

    @property
    def gone(self) -> bool:
        return not self.in_sight or super().gone

    def sell(self, product: str, item: str) -> None:
        begin_checkout(self.stage, product, item)
        self.in_sight = self.stage.scenes.top is self

    def sold_out(self) -> None:
        """It has closed for want of wares."""

    def update(self) -> None:
        super().update()
        if self.stage.scenes.top is not self:
            return
        if self.has_wares:
            self.in_sight = True
        else:
            self.close()
            self.sold_out()

    def draw(self) -> None:
        if self.in_sight:
            super().draw()
