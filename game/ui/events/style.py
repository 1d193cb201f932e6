"""A theme's one colour, made into the plates and type of its screens."""

from dataclasses import replace
from functools import cache

from pygame import Color

from game.content.content import Content
from game.content.dialogue import Mood
from game.content.liveops.activities import ThemeRow
from game.liveops.live import AnyLive
from game.ui.kit import theme
from game.ui.pictures import portrait, theme_picture

SCENE_SIZE = (1080, 680)
BANNER_HEIGHT = 230
HOST_SIZE = 250
CLAIM_TAG = theme.Plate("#58b82c", "#2f8a22", 14, "#1f6418", 1.5, rim="#bdf57a", shadow=2)


class Livery:
    def __init__(self, colour: str) -> None:
        base = Color(colour)
        pale, light = base.lerp("white", 0.72).hex, base.lerp("white", 0.3).hex
        dark, deep = base.lerp("black", 0.2).hex, base.lerp("black", 0.55).hex
        self.frame, self.ribbon = (
            replace(plate, top=light, bottom=dark, edge=deep, lip=deep, rim=pale)
            for plate in (theme.POPUP_FRAME, theme.RIBBON)
        )
        self.heading = replace(theme.TITLE, outline=deep)
        self.fill = replace(theme.GREEN_FILL, top=light, bottom=colour)
        self.band = theme.Plate(light, colour, 11, deep, 1.5)
        self.on_band = replace(theme.ON_BADGE, outline=deep)
        self.on_long_band = replace(theme.ON_BAR, outline=deep)
        self.name = replace(theme.ON_PICTURE, outline=deep)
        self.panel = replace(theme.PANEL, top="#ffffff", bottom=pale, edge=dark, lip=light)
        self.showcase = theme.Plate(dark, light, 12, deep, 2, rim=pale)
        self.dark_showcase = theme.Plate(deep, dark, 12, deep, 2)

    @property
    def dress(self) -> tuple[theme.Plate, theme.Plate, theme.Type]:
        """A popup's frame, ribbon and heading."""
        return self.frame, self.ribbon, self.heading


class Style(Livery):
    def __init__(self, row: ThemeRow) -> None:
        super().__init__(row.colour)
        self.row = row
        self.title, self.host_name = f"theme.{row.id}", f"cast.{row.host}"
        self.scene, self.icon, self.token = map(self.picture, ("scene", "icon", "token"))

    def picture(self, part: str) -> str:
        return theme_picture(self.row, part)

    def host(self, mood: Mood = Mood.NEUTRAL) -> str:
        return portrait(self.row.host, mood)


_styled = cache(Style)


def style_named(content: Content, name: str) -> Style:
    return _styled(content.liveops.themes[name])


def style_of(live: AnyLive) -> Style:
    return style_named(live.world.content, live.run.edition.theme)
