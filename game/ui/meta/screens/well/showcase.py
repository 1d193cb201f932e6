"""A pool's panel: its grand prizes in turn, and how near a sure one is."""

from functools import partial

from pygame import FRect

from game.content.meta.well import Rarity, WishPoolRow
from game.meta.wish_odds import is_missing, wishes_to_pity
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, grid, inset
from game.ui.kit.motion import overshoot
from game.ui.kit.widgets import bar, button, rays, slot
from game.ui.meta.screens.well import style
from game.ui.meta.screens.well.odds import OddsPopup
from game.ui.pictures import reward_picture
from game.ui.stage import Stage

_TURN = 3
_ACROSS, _ON_SHOW = 4, 8


class Showcase:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._kit = stage, stage.kit
        self.feature(0)

    def feature(self, number: int) -> None:
        motion = self._kit.motion
        self._featured, self._turn = number, motion.timer(_TURN)
        self._pop = motion.tween(theme.POP, overshoot)

    def draw(self, rect: FRect, pool: WishPoolRow) -> None:
        kit, rows = self._kit, self._stage.game.content.meta.wishes[pool.id]
        if self._turn.done and not kit.motion.reduced:
            self.feature(self._featured + 1)
        grand = (item for row in rows if row.rarity is Rarity.GRAND for item in row.items)
        prizes = list(dict.fromkeys(grand))
        featured = self._featured % len(prizes)
        kit.canvas.plate(rect, style.LIVERY.panel)
        inside = Cutter(inset(rect, 14).move(0, -2))
        top = Cutter(inside.top(190, 8))
        self._draw_featured(top.left(190, 12), prizes[featured])
        heading = Cutter(top.top(38, 8))
        odds = partial(self._open_odds, pool.id)
        button(kit, "odds", heading.right(92, 6), kit.say("well.odds"), odds, theme.CREAM)
        kit.canvas.text(kit.say("well.grand_prizes"), theme.HEADING, heading.rest, "left")
        self._draw_prizes(top.rest, prizes, featured)
        self._draw_pity(inside, pool)

    def _open_odds(self, pool: str) -> None:
        self._stage.scenes.push(OddsPopup(self._stage, pool))

    def _draw_featured(self, rect: FRect, item: str) -> None:
        kit, inside = self._kit, Cutter(inset(rect, 8, 6))
        kit.canvas.plate(rect, style.SHOWCASE)
        name = inside.bottom(40)
        with kit.canvas.clipped(inset(rect, 5)):
            rays(kit, inside.rest.center, 230)
        centre = inside.rest.move(0, 4 + 3 * kit.motion.wave(2.4)).center
        picture = reward_picture(self._stage.game.content, item)
        kit.canvas.icon(picture, centre, 136, 0.6 + 0.4 * self._pop.value)
        kit.canvas.paragraph(self._stage.name_of(item), theme.ON_PICTURE, name)

    def _draw_prizes(self, rect: FRect, prizes: list[str], featured: int) -> None:
        """With more than fit, the page that holds the featured one."""
        stage, kit, first = self._stage, self._kit, featured - featured % _ON_SHOW
        content, shown = stage.game.content, prizes[first : first + _ON_SHOW]
        across = _ACROSS if len(shown) > _ACROSS // 2 else _ACROSS // 2
        for number, place in enumerate(grid(rect, across, len(shown), 6), first):
            item, well = prizes[number], theme.MARKED_WELL if number == featured else theme.GEM_WELL
            slot(kit, place, reward_picture(content, item), well)
            is_unique = item in content.looks or item in content.meta.companions
            words = stage.name_of(item)
            if is_unique and not is_missing(stage.game.world, item):
                kit.canvas.icon("icons/tick", (place.right - 9, place.top + 9), 24)
                words = kit.say("well.owned", name=words)
            kit.controls.add(Control(f"grand.{item}", place, partial(self.feature, number), words))

    def _draw_pity(self, inside: Cutter, pool: WishPoolRow) -> None:
        kit, left = self._kit, wishes_to_pity(self._stage.game.world, pool)
        kit.canvas.text(kit.say("well.pity", count=left), theme.LABEL, inside.top(26, 2))
        track, made = inset(inside.top(26, 4), 14, 0).move(-8, 0), pool.pity - left
        bar(kit, track, made / pool.pity, f"{made} / {pool.pity}", theme.GOLD_FILL)
        throb = 0.08 * kit.motion.wave(0.8) * (left == 1)
        kit.canvas.icon("icons/crown", track.midright, 46, 1 + throb)
        rule = kit.say("well.resets" if pool.pity_resets else "well.keeps_counting")
        kit.canvas.paragraph(rule, theme.ADVICE, inside.rest)
