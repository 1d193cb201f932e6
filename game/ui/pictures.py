"""Which drawing stands for which thing in the tables."""

from collections.abc import Iterator
from itertools import product as combinations

from game.content.content import Content
from game.content.dialogue import Mood
from game.content.economy import CURRENCIES
from game.content.fields import Row
from game.content.liveops.activities import ThemeRow
from game.content.meta.perks import Perk
from game.content.player import GARMENTS
from game.content.story import BuildPointRow
from game.core.story.chapters import current_chapter, points_left
from game.core.world import World
from game.ui.card_pictures import card_pictures

BACKDROP = "backdrops/valley"
FROST = "covers/frost"
CURSOR = "covers/cursor"
BUBBLE = "covers/bubble"
PRIZE_COVER = "covers/reward"
SHOP_BANNER = "backdrops/shop"
WAREHOUSE_BANNER = "backdrops/warehouse"
BOOK = "backdrops/book"
DIARY = "backdrops/diary"
BOOK_MASTER = 1200
LIMELIGHT = "backdrops/limelight"
NOOK = "backdrops/nook"
NOOK_MASTER = 560
PACK_MASTER = 280
GUIDE = "maren"
POST_BANNER = "backdrops/post"
CALENDAR_BANNER = "backdrops/calendar"
STORM = "backdrops/frost_edge"
PODIUM = "events/podium"
PORTAL = "icons/portal"
SEASON_EXP = "icons/season_exp"


def piece_picture(piece: str) -> str:
    return f"pieces/{piece}"


def item_picture(item: str) -> str:
    """Of a currency or a piece."""
    return f"icons/{item.lower()}" if item in CURRENCIES else piece_picture(item)


def reward_picture(content: Content, item: str) -> str:
    if item in content.meta.supplies:
        return f"supplies/{item}"
    if item in content.meta.companions:
        return pet_picture(item)
    return look_picture(item) if item in content.looks else item_picture(item)


def pet_picture(pet: str, pose: str = "") -> str:
    return f"companions/{pet}_{pose}" if pose else f"companions/{pet}"


def friend_picture(friend: str, level: int, mood: Mood = Mood.NEUTRAL) -> str:
    """In the outfit of that level of friendship, in which nobody is ever less than content."""
    if not level:
        return portrait(friend, mood)
    return f"friends/{friend}{level}_{mood}" if mood is Mood.HAPPY else f"friends/{friend}{level}"


def garment_picture(look: str) -> str:
    return f"outfits/{look}"


def trim_picture(skin: str) -> str:
    return f"skins/{skin}"


def pool_picture(pool: str) -> str:
    return f"meta/well/{pool}"


def look_picture(look: str) -> str:
    return f"looks/{look}"


def portrait(character: str, mood: Mood = Mood.NEUTRAL) -> str:
    return f"cast/{character}" if mood is Mood.NEUTRAL else f"cast/{character}_{mood}"


def snow_picture(snow: str) -> str:
    return f"covers/{snow}"


def illustration(picture: str) -> str:
    return f"illustrations/{picture}"


def product_picture(product: str) -> str:
    return f"products/{product}"


def poster_picture(poster: str) -> str:
    return f"adverts/{poster}"


def theme_picture(theme: ThemeRow, part: str) -> str:
    return (
        theme.token if part == "token" and theme.token else f"events/{theme.art or theme.id}/{part}"
    )


def board_themes(content: Content) -> list[tuple[str, ThemeRow]]:
    """Each event that has boards of its own, with each theme that it wears."""
    index = content.liveops
    pairs = dict.fromkeys((row.activity, row.theme) for row in index.windows.values())
    return [(event, index.themes[theme]) for event, theme in pairs if event in index.side_boards]


def home_picture(world: World) -> str:
    """Winter through the first act, then the thaw, and spring once the story is finished."""
    season = min(current_chapter(world).act, 2) if points_left(world) else 3
    return f"backdrops/home{season}"


def map_picture(act: int) -> str:
    return f"backdrops/map{act}"


def object_picture(content: Content, point: BuildPointRow, *, restored: bool) -> str:
    folder = "props" if point.slot else f"scenes/{content.story.chapters[point.chapter].scene}"
    return f"{folder}/{point.object}_{'restored' if restored else 'ruined'}"


def pictures_of_tables(content: Content) -> Iterator[tuple[Row, str, str]]:
    """Every drawing that the tables call for, with the row and the field that call for it."""
    tables = content.tables
    yield from ((row, "id", piece_picture(row.id)) for row in tables.pieces)
    yield from ((row, "snow", snow_picture(row.snow)) for row in tables.start)
    yield from ((row, "id", portrait(row.id, mood)) for row in tables.cast for mood in Mood)
    yield from ((row, "picture", illustration(row.picture)) for row in tables.lines if row.picture)
    yield from ((row, "picture", row.picture) for row in tables.unlocks if row.picture)
    yield from ((row, "act", map_picture(row.act)) for row in tables.chapters)
    yield from ((row, "id", look_picture(row.id)) for row in tables.looks)
    yield from ((row, "id", product_picture(row.look)) for row in tables.products)
    yield from ((row, "id", poster_picture(row.id)) for row in tables.posters)
    for theme in tables.themes:
        yield from ((theme, "art", theme_picture(theme, part)) for part in ("scene", "icon"))
        yield theme, "token", theme_picture(theme, "token")
    for event, theme in board_themes(content):
        yield from ((theme, "art", theme_picture(theme, part)) for part in ("backdrop", "cover"))
        for trophy in content.liveops.trophies.get(event, ()):
            yield trophy, "id", theme_picture(theme, trophy.id)
    yield from card_pictures(content)
    yield from _pictures_of_daily_systems(content)
    for effect in tables.name_effects:
        yield from ((effect, "particles", f"icons/{icon}") for icon in effect.particles)
    for restored in (False, True):
        for point in tables.build_points:
            yield point, "object", object_picture(content, point, restored=restored)


def _pictures_of_daily_systems(content: Content) -> Iterator[tuple[Row, str, str]]:
    tables = content.tables
    yield from ((row, "id", reward_picture(content, row.id)) for row in tables.supplies)
    for pose in ("", "happy", "asleep"):
        yield from ((row, "id", pet_picture(row.id, pose)) for row in tables.companions)
    moods = Mood.NEUTRAL, Mood.HAPPY
    for outfit in combinations(tables.friends.friends, content.meta.friendship, moods):
        yield tables.friends, "friends", friend_picture(*outfit)
    garments = (row for row in tables.looks if row.kind in GARMENTS)
    yield from ((row, "id", garment_picture(row.id)) for row in garments)
    yield from ((row, "id", trim_picture(row.id)) for row in tables.skins)
    yield from ((row, "id", pool_picture(row.id)) for row in tables.wish_pools)


def boost_picture(greeting: str, *, is_lit: bool) -> str:
    return f"meta/boosts/{greeting}{'' if is_lit else '_cold'}"


def perk_picture(perk: Perk) -> str:
    return f"meta/perks/{perk}"
