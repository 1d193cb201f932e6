"""Paints the postcard on a canvas of its own, so that it is the same in any window."""

from copy import copy
from dataclasses import replace

import pygame
from pygame import FRect, Surface, Vector2

from game.content.player import LookKind
from game.core.story.chapters import current_entry
from game.core.story.route import builds_made
from game.meta.records import Rank
from game.ui.events.style import style_named
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, crop_to_fill
from game.ui.kit.kit import ordinal
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import bar
from game.ui.name_card import draw_avatar, draw_title, outfit, worn_title
from game.ui.scenes.story.room import Room
from game.ui.scenes.story.titles import chapter_title
from game.ui.stage import Stage

SIZE = (1200, 800)

_PAPER = theme.Plate("#fffdf6", "#fbecd0", 10)
_MOUNT = theme.Plate(theme.WHITE, theme.WHITE, 18, "#dcbc88", 1.5, shadow=5)
_STRIPES = ("#e04a48", "#fffaf0", "#3c7cd0", "#fffaf0")
_STRIPE = 44
_LOGO = replace(theme.LOGO, size=76)
_GREETING = replace(theme.LOGO, size=30, colour=theme.WHITE)
_NAME = replace(theme.HEADING, size=42)
_HEADLINE = replace(theme.HEADING, size=34)


class Postcard:
    def __init__(self, stage: Stage, rank: Rank | None) -> None:
        self._stage, self._world, self._rank = stage, stage.game.world, rank
        self._canvas = Canvas(stage.kit.art, Surface(SIZE))
        self._canvas.overflows = stage.kit.canvas.overflows
        self._canvas.allowance = stage.kit.canvas.allowance
        self._kit = copy(stage.kit)
        self._kit.canvas = self._canvas

    def paint(self) -> Surface:
        canvas = self._canvas
        self._draw_stripes()
        canvas.plate(inset(canvas.bounds, 16), _PAPER)
        inside = Cutter(inset(canvas.bounds, 42))
        foot = Cutter(inside.bottom(156, 22))
        self._draw_view(inside.rest)
        self._draw_news(foot.right(520, 20))
        self._draw_sender(foot.rest)
        return canvas.target

    def _draw_stripes(self) -> None:
        width, height = SIZE
        for number, x in enumerate(range(0, width + height, _STRIPE)):
            top, bottom = Vector2(x, 0), Vector2(x - height, height)
            corners = top, top + Vector2(_STRIPE, 0), bottom + Vector2(_STRIPE, 0), bottom
            pygame.draw.polygon(self._canvas.target, _STRIPES[number % len(_STRIPES)], corners)

    def _draw_view(self, rect: FRect) -> None:
        canvas, say, world = self._canvas, self._kit.say, self._world
        room, built = Room(canvas, world.content, current_entry(world)), world.state.story.built
        picture = room.picture(built)
        canvas.plate(rect.inflate(14, 14), _MOUNT)
        canvas.custom("view", rect, 12, lambda size: crop_to_fill(picture, size))
        corner = Cutter(FRect(rect.x + 26, rect.y + 14, 620, 130))
        canvas.text(say("share.greetings"), _GREETING, corner.top(36), "left")
        canvas.text(say("game.title"), _LOGO, corner.top(84), "left")
        canvas.turned_icon("meta/share/stamp", (rect.right - 84, rect.top + 84), 176, -7)
        plaque = FRect(rect.right - 416, rect.bottom - 106, 400, 90)
        canvas.plate(plaque, theme.PANEL)
        words, share = Cutter(inset(plaque, 16, 6)), room.warmth(built)
        canvas.text(chapter_title(self._stage, room.entry.chapter), theme.HEADING, words.top(34))
        total = len(room.objects)
        line = Cutter(words.top(34))
        canvas.text(f"{round(share * total)} / {total}", theme.HEADING, line.right(90, 8), "right")
        bar(self._kit, inset(line.rest, 0, 4), share)

    def _draw_sender(self, rect: FRect) -> None:
        canvas, say, state = self._canvas, self._kit.say, self._world.state
        looks, inside = outfit(self._world), Cutter(rect)
        avatar = centred(inside.left(210, 18).center, 210).move(0, -26)
        canvas.plate(inset(avatar, 22), _MOUNT)
        draw_avatar(self._kit, avatar, looks[LookKind.AVATAR], looks[LookKind.FRAME])
        star = avatar.right - 22, avatar.bottom - 36
        canvas.icon("icons/star", star, 80)
        canvas.text(str(state.story.level), theme.ON_STAR, centred(star, 52).move(0, 3))
        inside.left(10)
        name = state.profile.name or say("profile.nameless")
        name = canvas.elided(name, _NAME, inside.rest.width * 1.3)
        title = worn_title(self._world)
        inside.top(0 if title else 22)
        canvas.text(name, _NAME, inside.top(60, 2), "left")
        if title:
            draw_title(self._kit, inside.top(42, 6), title)
        stay = say("share.stay", day=state.account_day)
        canvas.text(stay, theme.LARGE_BODY, inside.top(40), "left")

    def _draw_news(self, rect: FRect) -> None:
        canvas, say, rank = self._canvas, self._kit.say, self._rank
        inside = Cutter(inset(rect, 16, 12).move(0, -2))
        picture = inside.left(124, 14).center
        if rank is None:
            canvas.plate(rect, theme.INSTANT_PANEL)
            canvas.icon("icons/home", picture, 120)
            inside.top(22)
            repairs = say("share.repairs", count=builds_made(self._world))
            canvas.text(repairs, _HEADLINE, inside.top(48), "left")
            canvas.text(say("share.wish"), theme.LARGE_BODY, inside.top(34), "left")
            return
        style = style_named(self._world.content, rank.theme)
        canvas.plate(rect, style.panel)
        canvas.icon(style.icon, picture, 120)
        inside.right(64)
        canvas.text(say(style.title), theme.HEADING, inside.top(30), "left")
        place = say("share.rank", place=ordinal(say, rank.place), count=rank.entrants)
        canvas.text(place, _HEADLINE, inside.top(46), "left")
        canvas.text(self._gap_in_words(rank), theme.LARGE_BODY, inside.top(30), "left")
        canvas.text(say("share.simulated"), theme.NOTE, inside.rest, "left")
        if canvas.art.drawings.has(medal := f"icons/medal{rank.place}"):
            canvas.icon(medal, (rect.right - 44, rect.top + 44), 76)
            canvas.text(
                str(rank.place), theme.ON_STAR, centred((rect.right - 44, rect.top + 51), 40)
            )

    def _gap_in_words(self, rank: Rank) -> str:
        say = self._kit.say
        neighbour = ordinal(say, rank.place - 1 or 2)
        if rank.entrants == 1:
            return say("share.alone")
        if not rank.gap:
            return say("share.tied", place=neighbour)
        return say("share.gap" if rank.place > 1 else "share.lead", count=rank.gap, place=neighbour)
