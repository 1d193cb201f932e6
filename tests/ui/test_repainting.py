import gc
import io
import weakref
from functools import partial
from itertools import count
from random import Random
from unittest.mock import Mock

import pygame
import pytest
from pygame import FRect, Surface

from game.core.cheats import JumpToLevel, Put
from game.core.popups import Dismiss
from game.ui.kit import plates, theme
from game.ui.kit.allowance import MOST_SHORT_FRAMES
from game.ui.kit.cache import SurfaceCache
from game.ui.kit.heap import SECONDS_BETWEEN_SWEEPS, Sweeper
from game.ui.kit.pixels import pack, unpack
from game.ui.kit.repainting import Repainter
from game.ui.kit.stills import Stills
from game.ui.popups.message import MessagePopup
from game.ui.scene import Scene


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_strokes_that_come_go_move_and_change_places_give_the_picture_of_a_whole_painting():
    random, ground, sprites = Random(1), Surface((200, 200)), []
    for colour in ("#ff000080", "#00ff00ff", "#0000ffc0"):
        sprites.append(Surface((20, 20), pygame.SRCALPHA))
        sprites[-1].fill(colour)

    def any_stroke():
        corner = random.randrange(-10, 190, 15), random.randrange(-10, 190, 15)
        clip = random.choice([None, None, (30, 30, 50, 50)])
        sprite = random.choice([*sprites, *sprites, 0xF0C080FF if clip else sprites[0]])
        return sprite, corner, random.choice([1, 0.5]), clip

    window, repainter = Surface((200, 200)), Repainter()
    strokes = [any_stroke() for _ in range(60)]
    for _ in range(300):
        strokes.insert(random.randrange(60), random.choice([any_stroke(), *strokes[::30]]))
        if random.random() < 0.7:
            strokes.pop(random.randrange(60))
        frame, afresh = [(ground, (0, 0), 1, None), *strokes], Surface((200, 200))
        repainter.show(window, frame)
        Repainter().show(afresh, frame)
        assert pixels(window) == pixels(afresh)


def test_the_window_holds_what_painting_every_stroke_at_once_would(play):
    def check():
        window = play.app.window.get_surface()
        play.app.stand_in = whole = Surface(window.size, 0, window)
        play.kit.canvas.aim_at(whole)
        play.app.stage.forget()
        play.app.draw()
        play.app.stand_in = None
        assert pixels(window) == pixels(whole)

    play.session.run(JumpToLevel(12))
    play.arrange(Dismiss(everything=True), Put("FoodA03", "a1"), Put("FoodA03", "b1"))
    for act in (lambda: play.drag("a1", "b1"), lambda: play.click("settings"), play.frame):
        act()
        for _ in range(12):
            play.frame(0.03)
        check()


def test_a_board_at_rest_is_hardly_painted_and_drops_to_thirty_frames(play):
    play.wait(4)
    window = play.app.window.get_surface()
    window.fill("black")
    play.frame()
    untouched = pygame.mask.from_threshold(window, "black", (1, 1, 1, 255)).count()
    assert untouched > 0.9 * 1280 * 800
    assert play.app.frame_rate == 30

    play.post(pygame.WINDOWEXPOSED)
    play.frame()
    assert pygame.mask.from_threshold(window, "black", (1, 1, 1, 255)).count() < 100
    assert play.app.frame_rate == 60
    play.post(pygame.WINDOWMINIMIZED)
    play.frame()
    assert play.app.frame_rate == 4


@pytest.mark.parametrize("plate", [theme.POPUP_FRAME, theme.GREEN.plate, theme.PILL, theme.WELL])
def test_a_plate_that_is_drawn_out_looks_as_one_painted_whole(plate):
    quick, whole = (paint(plate, (701, 90), 1.35) for paint in (plates.paint_plate, plates._paint))
    assert quick.size == whole.size
    pairs = zip(*(pygame.image.tobytes(one, "RGBA_PREMULT") for one in (quick, whole)), strict=True)
    # Not quite alike, as the shadow is blurred on another grid.
    assert max(abs(first - second) for first, second in pairs) < 32


def test_the_cache_keeps_to_its_budgets_and_still_finds_what_is_in_use():
    cache = SurfaceCache(0.5, 3)
    in_use = cache.put("icon", Surface((256, 256)))
    for number in range(5):
        cache.put(number, Surface((256, 256)))
        cache.put(f"scene {number}", Surface((700, 700)))
    assert [number for number in range(5) if cache.get(number)] == [3, 4]
    assert [number for number in range(5) if cache.get(f"scene {number}")] == [4]
    assert cache.get("icon") is in_use


@pytest.mark.parametrize("key", [pygame.K_b, pygame.K_ESCAPE], ids=["page", "popup"])
def test_a_screen_that_is_made_one_sprite_a_frame_ends_up_whole(play, key):
    play.settings.reduced_motion = True
    play.frame()
    window = play.app.window.get_surface().subsurface(0, 100, 1280, 700)
    allowance = play.kit.canvas.allowance
    board, allowance.seconds = pixels(window), 0
    play.kit.canvas.forget()
    play.key(key)
    assert (pixels(window) == board) == (key == pygame.K_b)  # The old page stays meanwhile.
    for _ in range(200):
        play.frame(0)
    bit_by_bit, allowance.seconds = pixels(window), None
    play.kit.canvas.forget()
    play.frame(0)
    assert allowance.refusals > 20 and pixels(window) == bit_by_bit != board


def test_panels_that_may_lag_take_turns_and_are_all_up_to_date_within_a_tenth_of_a_second(play):
    stills, motion, drawn = Stills(play.kit), play.kit.motion, []

    def frame():
        drawn.append([])
        for number in range(8):
            stills.draw(number, FRect(), partial(drawn[-1].append, number), may_lag=number > 0)
        motion.advance(1 / 60)

    motion.advance(1 / 60)
    frame()
    stills.expire()
    for _ in range(5):
        frame()
    assert drawn[1:] == [[0], [1, 2, 3], [4, 5, 6], [7], []]

    drawn.clear()
    for _ in range(7):
        stills.expire()
        frame()
    assert drawn[-1] == list(range(8))


@pytest.mark.parametrize("width", [700, 812, 813, 1109])
def test_a_wide_plate_that_is_laid_in_strips_has_the_pixels_of_one_painted_whole(play, width):
    canvas, rect = play.kit.canvas, FRect(40, 60, width, 500)
    whole = plates.paint_plate(theme.POPUP_FRAME, (width, 500), canvas.scale)
    with canvas.layer(canvas.bounds) as in_strips:
        canvas.plate(rect, theme.POPUP_FRAME)
    with canvas.layer(canvas.bounds) as at_once:
        canvas.stamp(whole, rect.center)
    pairs = zip(*(pygame.image.tobytes(one, "RGBA") for one in (in_strips, at_once)), strict=True)
    assert in_strips.get_bounding_rect().contains(rect) and all(a == b for a, b in pairs)


def test_a_popup_leaves_as_a_picture_and_the_one_beneath_wakes_when_it_has_gone(play):
    stage = play.app.stage
    lower, upper = (MessagePopup(stage, "Title", "Words") for _ in range(2))
    for popup in (lower, upper):
        stage.scenes.push(popup)
        play.wait(1)
    lower.draw_body, upper.draw_body = Mock(), Mock()
    upper.close()
    for _ in range(5):
        play.frame()
    assert (lower.draw_body.call_count, upper.draw_body.call_count) == (0, 1)
    play.wait(0.3)
    assert lower.draw_body.call_count > 1 and upper.draw_body.call_count == 1


def frames_until_whole(play, keys):
    """Of a page of large sprites, of which a frame may make one."""
    canvas, page = play.kit.canvas, Scene()

    def draw():
        canvas.tint(theme.DIM)
        for key in keys():
            canvas.custom(key, canvas.bounds, 0, Surface)

    page.draw, canvas.allowance.seconds = draw, 0
    play.app.stage.scenes.replace(page)
    for frames in range(2 * MOST_SHORT_FRAMES):
        refusals = canvas.allowance.refusals
        play.frame()
        if canvas.allowance.refusals == refusals:
            play.until(lambda: not play.app.stage.scenes.in_transition, "the fade to end")
            return frames
    return None


def test_a_page_with_more_sprites_than_the_cache_holds_is_whole_once_each_has_been_made(play):
    assert frames_until_whole(play, lambda: range(6)) == 6


def test_a_page_that_wants_new_sprites_in_every_frame_is_not_held_back_for_ever(play):
    numbers = count()
    assert frames_until_whole(play, lambda: (next(numbers), next(numbers))) == MOST_SHORT_FRAMES


def test_a_deep_stack_comes_to_rest_again_after_a_resize(play):
    stage = play.app.stage
    popups = [MessagePopup(stage, "Title", "Words") for _ in range(5)]
    for popup in popups:
        stage.scenes.push(popup)
        play.wait(0.5)
    play.resize((1024, 640))
    popups[0].draw_body = Mock()
    play.wait(0.3)
    assert not popups[0].draw_body.called


def test_a_still_that_was_taken_as_a_popup_zoomed_in_stays_in_its_place_afterwards(play):
    canvas, stills, rect = play.kit.canvas, Stills(play.kit), FRect(300, 200, 100, 100)
    draw = partial(stills.draw, "coin", rect, partial(canvas.icon, "icons/coin", rect.center, 80))
    with canvas.group(rect, zoom=0.9):
        draw(may_lag=False)
    with canvas.layer(canvas.bounds) as window:
        draw(may_lag=False)
    assert window.get_bounding_rect() and rect.contains(window.get_bounding_rect())


def test_a_cached_picture_of_many_bands_unpacks_whole_and_a_damaged_one_is_refused():
    raw, png = Random(1).randbytes(300 * 500 * 4), io.BytesIO()
    pygame.image.save(pygame.image.frombytes(raw, (300, 500), "RGBA"), png, "png")
    packed = pack(png.getvalue())
    assert pygame.image.tobytes(unpack(packed), "RGBA") == raw
    for damaged in (b"", packed[:6], packed[:-1], b"\xff" * 4 + packed[4:], b"\1" + packed[1:]):
        with pytest.raises(ValueError):
            unpack(damaged)


def test_a_closed_popup_is_freed_by_the_next_sweep(play, monkeypatch):
    monkeypatch.setattr(gc, "freeze", lambda: None)
    play.app.sweeper, popup = Sweeper(), MessagePopup(play.app.stage, "Title", "Words")
    popup.cycle, gone = popup, weakref.ref(popup)
    play.app.stage.scenes.push(popup)
    play.wait(0.5)
    popup.close()
    del popup
    gc.disable()
    try:
        play.wait(1)
        assert gone() is not None
        play.kit.motion.now += SECONDS_BETWEEN_SWEEPS
        play.frame()
        assert gone() is None
    finally:
        gc.enable()
