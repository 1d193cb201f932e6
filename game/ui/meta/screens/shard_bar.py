"""How near a pet's shards have come to adopting it, or to its next level."""

from pygame import FRect

from game.core.economy.costs import balance_of
from game.meta.companions import level_of, next_price
from game.ui.kit import theme
from game.ui.kit.kit import abbreviated
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.widgets import bar
from game.ui.pictures import pet_picture
from game.ui.stage import Stage


def draw_shard_bar(stage: Stage, rect: FRect, pet: str, coming: int = 0) -> None:
    """`coming` are the shards of a choice that has not been confirmed."""
    kit, world = stage.kit, stage.game.world
    row = world.content.meta.companions[pet]
    price, held = next_price(world, row), balance_of(world, row.shard)
    if price is None:
        bar(kit, rect, 1, kit.say("pet.top"), theme.GOLD_FILL)
    elif not (needed := price[row.shard]):
        bar(kit, rect, 1, kit.say("room.free"))
    else:
        words = f"{abbreviated(held)}{f'+{coming}' if coming else ''}/{needed}"
        fill = theme.GREEN_FILL if held + coming >= needed else theme.GOLD_FILL
        bar(kit, rect, (held + coming) / needed, words, fill)


def draw_pet_progress(stage: Stage, rect: FRect, pet: str, coming: int) -> None:
    kit, level, name = stage.kit, level_of(stage.game.world, pet), stage.name_of(pet)
    kit.canvas.plate(rect, theme.WELL)
    inside = Cutter(inset(rect, 8, 6))
    kit.canvas.icon(pet_picture(pet), inside.left(54, 8).center, 56)
    words = kit.say("pouch.pet_level" if level else "pouch.to_adopt", name=name, level=level)
    kit.canvas.text(words, theme.CAPTION, inside.top(24, 2), "left")
    draw_shard_bar(stage, inside.top(24), pet, coming)
