"""How a tier is pictured and described."""

from game.ui.pictures import product_picture
from game.ui.stage import Stage


def picture_of(stage: Stage, product: str) -> str:
    return product_picture(stage.game.content.catalogue[product].look)


def times(percent: int) -> str:
    return f"×{percent / 100:g}"
