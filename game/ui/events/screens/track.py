"""A reward track: a winding path, a few large cards, or a card of stamps, as its length suits."""

from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.base.units import ceil_div
from game.content.economy import Rewards
from game.content.liveops.tracks import StageRow
from game.content.store import Placement
from game.core.store.adverts import adverts_left
from game.liveops.commands import WatchAndClaim
from game.liveops.mechanics.tracks.tokens import TokenTrack
from game.liveops.mechanics.tracks.track import Track
from game.liveops.stages import stage_key
from game.ui.events.parts import (
    CARDS,
    Goal,
    draw_chips,
    draw_stop,
    goal_of,
)
from game.ui.events.screen import EventScreen
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import (
    Icon,
    Label,
    Scroller,
    bar,
    button,
    header,
    label_row,
)
from game.ui.pictures import piece_picture
from game.ui.popups.advert import watch_advert
from game.ui.stage import Stage

_MOST_CARDS = 4
_MOST_STAMPS = 10
_MOST_IN_A_ROW = 10
_PATH = 16


class TrackScreen(EventScreen[Track]):
    def __init__(self, stage: Stage, live: Track) -> None:
        super().__init__(stage, live)
        self._scroller = Scroller(self.kit, "path")
        self._scrolled = False

    @property
    def remark(self) -> str:
        reached = min(self.live.progress.climb.reached, len(self.live.stages.rows))
        if reached and self.style.row.speeches:
            return self.kit.say(f"{self.style.title}.{reached}")
        return super().remark

    @property
    def next_prize(self) -> Rewards:
        return self.live.stages.next.rewards if self.live.stages.next else {}

    @property
    def _is_stamp_card(self) -> bool:
        rows = self.live.stages.rows
        return len(rows) == 1 and rows[0].points <= _MOST_STAMPS

    def draw_gauge(self, rect: FRect) -> None:
        if not self._is_stamp_card:
            super().draw_gauge(rect)

    def draw_field(self, rect: FRect) -> None:
        rows, inside = self.live.stages.rows, Cutter(rect)
        if isinstance(self.live, TokenTrack):
            self._draw_tokens(inside.bottom(56, 2), self.live)
        if self._is_stamp_card:
            self._draw_stamps(inset(inside.rest, 40, 14), rows[0])
        elif len(rows) <= _MOST_CARDS:
            places = centred_row(inset(inside.rest, 0, 12), len(rows), 290, 40)
            for place, row in zip(places, rows, strict=True):
                self._draw_card(place, row)
        else:
            self._draw_path(inside.rest, rows)

    def _goal(self, row: StageRow) -> Goal:
        return goal_of(
            row.stage, self.live.progress.climb.reached, self.live.is_unclaimed(stage_key(row))
        )

    def _share(self, row: StageRow) -> float:
        climb = self.live.progress.climb
        return (
            1
            if row.stage <= climb.reached
            else climb.points / row.points
            if row.stage == climb.reached + 1
            else 0
        )

    def _draw_path(self, rect: FRect, rows: list[StageRow]) -> None:
        columns = min(_MOST_IN_A_ROW, ceil_div(len(rows), 2))
        pitch = Vector2(rect.width / columns, rect.height / 2)
        side = min(pitch.x - 22, pitch.y - 34, 112)
        if not self._scrolled:
            line, self._scrolled = self.live.progress.climb.reached // columns, True
            self._scroller.reveal(line * pitch.y, (line + 1) * pitch.y, rect.height)
        with self._scroller.view(rect, ceil_div(len(rows), columns) * pitch.y) as top:
            spots = []
            for line, column in (divmod(index, columns) for index in range(len(rows))):
                across = columns - 1 - column if line % 2 else column
                spots.append(
                    Vector2(rect.x + (across + 0.5) * pitch.x, top + (line + 0.5) * pitch.y - 10)
                )
            for (start, end), row in zip(pairwise(spots), rows[1:], strict=True):
                self._draw_stretch(start, end, self._share(row), side)
            for spot, row in zip(spots, rows, strict=True):
                key, goal = stage_key(row), self._goal(row)
                draw_stop(
                    self.stage,
                    key,
                    centred(spot, side),
                    row.rewards,
                    goal,
                    partial(self.claim, key),
                )
                tag(self.kit, spot - Vector2(side, side) * 0.38, str(row.stage), self.style.band)
                if row is rows[-1] and goal is not Goal.TAKEN:
                    self.kit.canvas.icon("icons/crown", spot + Vector2(side, -side) * 0.38, 36)
                if goal in (Goal.NEXT, Goal.AHEAD):
                    tag(
                        self.kit,
                        spot + Vector2(0, side / 2 + 6),
                        [Icon(self.style.token), f"+{row.points}"],
                        theme.TIP,
                    )
                elif goal is Goal.READY:
                    tag(
                        self.kit,
                        spot + Vector2(0, side / 2 + 6),
                        self.kit.say("event.claim"),
                        theme.BADGE,
                    )

    def _draw_stretch(self, start: Vector2, end: Vector2, share: float, side: float) -> None:
        """Only the part between two medallions shows, so that is what fills."""

        def between(first: Vector2, second: Vector2, width: float) -> FRect:
            return centred(first, width).union(centred(second, width))

        self.kit.canvas.plate(between(start, end, _PATH + 4), theme.TRACK)
        if share:
            edge = start.move_towards(end, side / 2 - _PATH / 2)
            reach = edge.lerp(end.move_towards(start, side / 2), min(1, share))
            self.kit.canvas.plate(between(start, reach, _PATH - 1), theme.GOLD_FILL)

    def _draw_card(self, rect: FRect, row: StageRow) -> None:
        kit, goal, key = self.kit, self._goal(row), stage_key(row)
        kit.canvas.plate(rect, CARDS[goal])
        header(kit, rect, kit.say("event.stage", number=row.stage))
        inside = Cutter(inset(rect, 18, 20))
        foot = inside.bottom(46, 6)
        if goal is Goal.READY:
            button(kit, key, inset(foot, 30, 0), kit.say("event.claim"), partial(self.claim, key))
        else:
            have = round(self._share(row) * row.points)
            bar(
                kit, inset(foot, 12, 9), self._share(row), f"{have} / {row.points}", self.style.fill
            )
            kit.canvas.icon(
                "icons/tick" if goal is Goal.TAKEN else self.style.token,
                (foot.x + 12, foot.centery),
                40,
            )
        words = (
            kit.say("event.returns", percent=row.return_percent)
            if row.return_percent
            else kit.say("event.surprise")
            if row.pool
            else ""
        )
        kit.canvas.paragraph(words, theme.BODY, inside.bottom(44))
        won = next(
            (prize.rewards for prize in self.live.run.unclaimed if prize.key == key), row.rewards
        )
        if won:
            draw_chips(self.stage, f"{key}.prize", inside.bottom(46), won)
        zoom = 1 + 0.04 * kit.motion.wave(1.2) if goal in (Goal.NEXT, Goal.READY) else 1
        if row.return_percent:
            for place in centred_row(inside.rest, row.stage, 76, 0):
                kit.canvas.icon(self.style.token, place.center, min(104, inside.rest.height), zoom)
        else:
            kit.canvas.icon(
                f"icons/prize{min(row.stage, 3)}",
                inside.rest.center,
                min(120, inside.rest.height),
                zoom,
            )

    def _draw_stamps(self, rect: FRect, row: StageRow) -> None:
        kit, live = self.kit, self.live
        kit.canvas.plate(rect, theme.CARD)
        header(kit, rect, kit.say("event.stamps", count=row.points))
        inside = Cutter(inset(rect, 24, 26))
        foot = inside.bottom(60, 10)
        *stamps, last = centred_row(inside.rest, row.points + 1, 104, 8)
        for number, place in enumerate(stamps, 1):
            stamped = number <= live.progress.climb.points or live.complete or bool(self.due)
            well = centred(place.center, place.width - 8)
            kit.canvas.plate(well, theme.READY_STOP if stamped else theme.SPENT_STOP)
            kit.canvas.icon(
                self.style.token, well.center, well.width * 0.72, alpha=1 if stamped else 0.25
            )
        goal = Goal.READY if live.run.unclaimed else Goal.NEXT
        draw_stop(
            self.stage,
            stage_key(row),
            centred(last.center, last.width + 10),
            row.rewards,
            goal,
            self.claim,
        )
        if live.row.advert:
            self._draw_advert(centred(foot.center, 440, foot.height))

    def _draw_advert(self, rect: FRect) -> None:
        kit, command = self.kit, WatchAndClaim(self.live.id)
        left, times = (
            adverts_left(self.game.world, Placement.PRIZE),
            self.game.content.tables.adverts.prize_multiplier,
        )
        look = theme.BLUE if self.game.allows(command) else theme.GREY
        label = Icon("icons/video"), kit.say("advert.multiply", times=times, count=left)
        button(
            kit,
            "advert",
            rect,
            label,
            partial(watch_advert, self.stage, command, "icons/gift"),
            look,
        )

    def _draw_tokens(self, rect: FRect, live: TokenTrack) -> None:
        kit, rows = self.kit, list(live.tokens.values())[::-1]
        kit.canvas.plate(rect, theme.CARD)
        inside = Cutter(inset(rect, 14, 4).move(0, -2))
        kit.canvas.paragraph(kit.say("event.tokens"), theme.ADVICE, inside.left(300, 8), "left")
        for place, row in zip(centred_row(inside.rest, len(rows), 140, 0), rows, strict=True):
            label: Label = [Icon(piece_picture(row.id)), f"+{row.points}"]
            label_row(kit, label, theme.LABEL, place, 46)
