"""A reward track: a winding path, a few large cards, or a card of stamps, as its length suits."""

from pygame import FRect

from game.content.economy import Rewards
from game.liveops.mechanics.tracks.tokens import TokenTrack
from game.liveops.mechanics.tracks.track import Track
from game.ui.events.screen import EventScreen
from game.ui.events.screens.track.cards import draw_cards
from game.ui.events.screens.track.path import WindingPath
from game.ui.events.screens.track.stamps import draw_stamps
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred_row, inset
from game.ui.kit.widgets import Icon, label_row
from game.ui.pictures import piece_picture
from game.ui.stage import Stage

_MOST_CARDS = 4
_MOST_STAMPS = 10


class TrackScreen(EventScreen[Track]):
    def __init__(self, stage: Stage, live: Track) -> None:
        super().__init__(stage, live)
        self._path = WindingPath(self.kit)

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
            draw_stamps(self, inset(inside.rest, 30, 6).move(0, 6), rows[0])
        elif len(rows) <= _MOST_CARDS:
            draw_cards(self, inset(inside.rest, 0, 6).move(0, 6), rows)
        else:
            self._path.draw(self, inside.rest, rows)

    def _draw_tokens(self, rect: FRect, live: TokenTrack) -> None:
        kit, rows = self.kit, list(reversed(live.tokens.values()))
        kit.canvas.plate(rect, theme.CARD)
        inside = Cutter(inset(rect, 14, 4).move(0, -2))
        kit.canvas.paragraph(kit.say("event.tokens"), theme.ADVICE, inside.left(300, 8), "left")
        for place, row in zip(centred_row(inside.rest, len(rows), 140, 0), rows, strict=True):
            label = Icon(piece_picture(row.id)), f"+{row.points}"
            label_row(kit, label, theme.LABEL, place, 46)
