"""The game as its own process, in a real X window, under a real pointer."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest
from pygame import FRect, Vector2

from game.base.grid import grid_of
from game.ui.scenes.board.layout import BoardLayout
from tests.support import ROOT

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

CENTRES = BoardLayout(FRect(0, 0, 1280, 800), grid_of(7, 9)).cells.centres
TO_BOARD = "1250 730"
"""On the story's page. On the board's, it is a button that is still locked."""
_PATIENCE = 60


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


class Window:
    def __init__(self, display, home):
        self.save = home / "saves" / "default.json"
        self.env = os.environ | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }
        command = [sys.executable, ROOT / "main.py", "--size", "1280x800"]
        self.process = subprocess.Popen(command, env=self.env, cwd=home.parent)
        self.id = self.xdotool(f"search --sync --onlyvisible --pid {self.process.pid}").split()[0]

    def xdotool(self, words):
        run = subprocess.run(
            ["xdotool", *words.split()], env=self.env, capture_output=True, timeout=_PATIENCE
        )
        return run.stdout.decode()

    def stroke(self, points, pause, rest):
        first, *others = (f"mousemove --window {self.id} {x:.0f} {y:.0f}" for x, y in points)
        moves = " ".join(f"sleep {pause} {move}" for move in others)
        self.xdotool(f"{first} sleep 0.1 mousedown 1 sleep 0.1 {moves} sleep {rest} mouseup 1")

    def saved_piece(self, cell):
        if not self.save.exists():
            return None
        pieces = json.loads(self.save.read_bytes())["state"]["boards"]["main"]["pieces"]
        return pieces.get(cell, {}).get("id")

    def repeat_until(self, gesture, cell, piece):
        """The loading page ignores the pointer, and a busy machine can slow a flick to a drag."""
        deadline = time.monotonic() + _PATIENCE
        while self.saved_piece(cell) != piece and time.monotonic() < deadline:
            self.xdotool(f"mousemove --window {self.id} {TO_BOARD} click 1 sleep 0.5")
            gesture()
            time.sleep(1.5)
        assert self.saved_piece(cell) == piece


@pytest.mark.usefixtures("warm_home")
def test_a_drag_and_a_flick_merge_and_survive_a_kill(display, home, cli):
    assert cli("script", "-", "--profile", "default", stdin="guide skip\ndismiss all").status == 0
    window = Window(display, home)
    try:
        drag = [CENTRES["c5"].lerp(CENTRES["d5"], step / 2) for step in range(3)]
        window.repeat_until(lambda: window.stroke(drag, 0.05, 0.1), "d5", "FoodGenerator02")
        # It starts and ends inside d5, so nothing but the throw can reach e5.
        flick = [CENTRES["d5"] + Vector2(x, 0) for x in (-30, -10, 10, 30)]
        window.repeat_until(lambda: window.stroke(flick, 0.012, 0), "e5", "FoodGenerator03")
        assert "already open" in cli("script", "-", "--profile", "default").err
    finally:
        window.process.kill()
        window.process.wait()
    script = "expect board.e5.piece == FoodGenerator03\nexpect board.e5.cover == none"
    ran = cli("script", "-", "--profile", "default", stdin=script)
    assert (ran.status, ran.err) == (0, "")
