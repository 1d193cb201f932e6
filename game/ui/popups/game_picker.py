"""The tab of the settings that changes to another save, or starts one."""

from functools import partial

from pygame import FRect

from game.base.units import LAST_MOMENT, iso
from game.persistence.profiles import SavedGame, saved_games, unused_name
from game.persistence.store import is_profile_name
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.text_field import TextField
from game.ui.kit.widgets import Icon, Scroller, button, label_row
from game.ui.stage import Stage

_PITCH = 76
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
        kit, inside = self._kit, Cutter(rect)
        if fault := self._fault():
            kit.canvas.text(kit.say(fault), theme.COMPLAINT, inside.bottom(26), "left")
        else:
            kit.canvas.text(kit.say("games.kept"), theme.NOTE, inside.bottom(26), "left")
        row = Cutter(inside.bottom(54, 14))
        look = theme.GREY if fault else theme.GREEN
        button(kit, "new_game", row.right(190, 10), kit.say("games.new"), self.start_new, look)
        self.name.draw(row.rest, kit.say("games.type"))
        page = inside.rest
        with self._scroller.view(page, len(self._games) * _PITCH) as top:
            for index, game in enumerate(self._games):
                self._draw_game(
                    FRect(page.x, top + index * _PITCH, page.width, _PITCH - 8), game, index == 0
                )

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

    def _draw_game(self, rect: FRect, game: SavedGame, playing: bool) -> None:
        kit, inside, state = self._kit, Cutter(inset(rect, 10, 8)), game.state
        kit.canvas.plate(rect, theme.GOOD_WELL if playing else theme.WELL)
        star, place = inside.left(54, 10), inside.right(130, 10)
        kit.canvas.icon("icons/star" if state else "icons/warning", star.center, 54)
        if playing:
            label_row(kit, (Icon("icons/tick"), kit.say("games.playing")), theme.CAPTION, place)
        else:
            choose = partial(self._choose, game.profile)
            button(kit, f"game.{game.profile}", place, kit.say("games.open"), choose, theme.BLUE)
        name = kit.canvas.elided(game.profile, theme.LABEL, inside.rest.width)
        kit.canvas.text(name, theme.LABEL, inside.top(28), "left")
        note = kit.say("games.unreadable")
        if state:
            kit.canvas.text(str(state.story.level), theme.ON_BAR, star.move(0, 2))
            player = state.profile.name or kit.say("profile.nameless")
            note = kit.say("games.note", name=player, chapter=len(state.story.entered))
            note += f" · {iso(min(game.saved_at, LAST_MOMENT))[:10]}" if game.saved_at else ""
        kit.canvas.text(
            kit.canvas.elided(note, theme.NOTE, inside.rest.width), theme.NOTE, inside.rest, "left"
        )
