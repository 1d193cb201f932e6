"""Many prizes in one place."""

from pygame import FRect

from game.base.units import ceil_div
from game.content.economy import CURRENCIES, Rewards
from game.ui.events.parts import draw_chips
from game.ui.kit.layout import centred, centred_row, stack
from game.ui.stage import Stage


def draw_heap(
    stage: Stage, name: str, rect: FRect, rewards: Rewards, largest: float = 84
) -> dict[str, FRect]:
    """Every reward, as large as they all can be, the currencies first. Returns their places."""
    items = sorted(rewards, key=lambda item: item not in CURRENCIES)
    if not items:
        return {}

    def side_in(lines: int) -> float:
        return min(largest, rect.height / lines, rect.width / ceil_div(len(items), lines))

    lines = max(range(1, len(items) + 1), key=side_in)
    side, across, places = side_in(lines), ceil_div(len(items), lines), {}
    for number, line in enumerate(stack(rect, lines, 0, side + 4)):
        own = items[number * across :][:across]
        for item, place in zip(own, centred_row(line, len(own), side + 8, 0), strict=True):
            places[item] = centred(place.center, side - 3)
            draw_chips(stage, f"{name}.{item}", places[item], {item: rewards[item]})
    return places
