"""The page of the settings that changes to another save, or starts one."""

from functools import partial

from pygame import FRect

from game.base.units import LAST_MOMENT, iso
from game.core.state import GameState
from game.persistence.profiles import SavedGame, saved_games, unused_name
from game.persistence.store import is_profile_name
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, in_rows, inset, split
from game.ui.kit.ornaments import banner
from game.ui.kit.text_field import TextField
from game.ui.kit.widgets import Icon, Scroller, button, label_row
from game.ui.pictures import LIMELIGHT
from game.ui.stage import Stage

_COLUMNS, _PITCH, _GAP = 3, 221, 10
_LONGEST_NAME = 30


class GamePicker:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._kit = stage, stage.kit
        others = [g for g in saved_games(stage.folders.saves) if g.profile != stage.session.profile]
        self._games = [SavedGame(stage.session.profile or "", stage.game.state), *others]
        self._scroller = Scroller(stage.kit, "games")
        self.name = TextField(
            stage.kit, unused_name(self._games, stage.kit.say("games.stem")), _LONGEST_NAME
        )

    def draw(self, rect: FRect) -> None:
        inside, canvas = Cutter(rect), self._kit.canvas
        self._draw_new_game(inside.bottom(112, 16))
        vacant = -len(self._games) % _COLUMNS + _COLUMNS * (len(self._games) <= _COLUMNS)
        rows = in_rows([*self._games, *[None] * vacant], _COLUMNS)
        with self._scroller.rows(inside.rest, rows, _PITCH, _GAP) as in_sight:
            for row, games in in_sight:
                for place, game in zip(split(row, _COLUMNS, _GAP), games, strict=True):
                    if game:
                        self._draw_game(place, game)
                    else:
                        canvas.plate(place, theme.SHUT_WELL)
                        canvas.icon("icons/home", place.center, 96, alpha=0.2, tint=theme.LOCKED)

    def _draw_new_game(self, rect: FRect) -> None:
        kit, inside, fault = self._kit, Cutter(inset(rect, 16, 14)), self._fault()
        kit.canvas.plate(rect, theme.CARD)
        kit.canvas.icon("icons/key", inside.left(76, 14).center, 76)
        row, look = Cutter(inside.top(54, 2)), theme.GREY if fault else theme.GREEN
        button(kit, "new_game", row.right(190, 10), kit.say("games.new"), self.start_new, look)
        self.name.draw(row.rest, kit.say("games.type"))
        style = theme.COMPLAINT if fault else theme.NOTE
        kit.canvas.text(kit.say(fault or "games.kept"), style, inside.rest, "left")

    def start_new(self) -> None:
        if self._fault():
            self._kit.sound.play("refuse")
        else:
            self._choose(self.name.text.strip())

    def _fault(self) -> str | None:
        name = self.name.text.strip()
        if name.casefold() in (game.profile.casefold() for game in self._games):
            return "games.taken"
        return None if is_profile_name(name) else "games.unfit"

    def _choose(self, profile: str) -> None:
        self._stage.next_profile = profile

    def _draw_game(self, rect: FRect, game: SavedGame) -> None:
        kit, inside, is_playing = self._kit, Cutter(inset(rect, 10)), game is self._games[0]
        kit.canvas.plate(rect, theme.READY_CARD if is_playing else theme.CARD)
        self._draw_view(inset(inside.top(92, 4), 2), game.state)
        place = inset(inside.bottom(40, 2), 40, 0).move(0, -3)
        if is_playing:
            label_row(kit, (Icon("icons/tick"), kit.say("games.playing")), theme.LABEL, place)
        else:
            choose = partial(self._choose, game.profile)
            button(kit, f"game.{game.profile}", place, kit.say("games.open"), choose, theme.BLUE)
        for words, style in ((game.profile, theme.LABEL), (self._note_on(game), theme.NOTE)):
            line = inside.top(style.size + 7)
            kit.canvas.text(kit.canvas.elided(words, style, line.width), style, line)

    def _draw_view(self, rect: FRect, state: GameState | None) -> None:
        canvas = self._kit.canvas
        banner(self._kit, rect, LIMELIGHT)
        canvas.icon("icons/star" if state else "icons/warning", rect.center, 78)
        if state:
            canvas.text(str(state.story.level), theme.ON_STAR, rect.move(0, 3))

    def _note_on(self, game: SavedGame) -> str:
        say, state = self._kit.say, game.state
        if state is None:
            return say("games.unreadable")
        player = state.profile.name or say("profile.nameless")
        note = say("games.note", name=player, chapter=len(state.story.entered))
        return f"{note} · {iso(min(game.saved_at, LAST_MOMENT))[:10]}" if game.saved_at else note
