"""What must hold whatever the monkey has done. Each check raises a FaultError if it does not."""

from collections.abc import Iterable
from itertools import cycle, islice

import pygame

from game.core.board.recharging import next_recharge
from game.core.chests.locks import next_unlock
from game.engine.digest import digest
from game.engine.game import Game
from game.engine.invariants import broken_invariants
from game.engine.reconcile import reconcile
from game.lab.bot import next_basic_command
from game.lab.playback import Playback, Verdict, describe
from game.persistence.replays.reading import parse_replay
from game.persistence.replays.recording import HEADER
from game.persistence.save_format import from_bytes, to_bytes
from game.session.evidence import evidence_of
from game.ui.guide.aiming import at_control
from game.ui.monkey.paws import Paws
from game.ui.monkey.picture import mismatches

_SETTLING = (1.0, 1.0, 2.0, 2.0, 4.0, 4.0)
_MOST_STEPS_BACK = 300
"""Weeks away leave a long queue of popups."""


class FaultError(Exception):
    """A check has failed."""


def _report(kind: str, faults: Iterable[str]) -> None:
    if found := list(faults):
        raise FaultError(f"{kind}: {'; '.join(found)}")


def check_drawing(paws: Paws) -> None:
    kit = paws.kit
    _report("text overflows its box", sorted(kit.canvas.overflows))
    _report("a text is missing", sorted(kit.say.missed))
    _report("a picture is missing", sorted(kit.art.missing))


def check_state(paws: Paws) -> None:
    _report("an invariant is broken", broken_invariants(paws.game.world))


def check_picture(paws: Paws) -> None:
    for seconds in _SETTLING:
        scene = paws.top
        paws.animate(seconds)
        if not (found := mismatches(paws)) or paws.top is not scene:
            return
    _report("the picture does not match the state", found)


def check_save(paws: Paws) -> None:
    """It is loaded as a start loads it, but with no time passing."""
    game = paws.game
    state = from_bytes(to_bytes(game.state, paws.clock.now)).state
    _report("the save loads with a notice", map(str, reconcile(game.content, state)))
    if digest(Game(game.content, state).state) != digest(game.state):
        raise FaultError("the save loads as another state")


def check_replay(paws: Paws) -> None:
    """Of the run since the last restart."""
    recorded = HEADER + evidence_of(paws.session).replay
    playback = Playback(parse_replay(recorded.decode()), paws.game.content)
    while playback.next:
        played = playback.step()
        if played.verdict is not Verdict.SAME:
            raise FaultError(f"the replay differs at {describe(played.step)}: {played.how}")


def check_way_on(paws: Paws) -> None:
    _go_back_to_the_board(paws)
    game = paws.game
    waits = (wait(game.world) for wait in (next_recharge, next_unlock))
    if not (game.state.wallet.next_energy_at or any(waits) or next_basic_command(game)):
        raise FaultError("a dead end: there is no move, and nothing to wait for")


def _go_back_to_the_board(paws: Paws) -> None:
    """By the guide or a page's button if there is one, else by Esc and by the scene's way on."""
    for by_escape in islice(cycle((True, True, False)), _MOST_STEPS_BACK):
        paws.frame(1)
        top, pointer = paws.top, paws.app.guide.pointer
        if top is paws.page and paws.buttons and not top.busy:
            return
        ways = ["to_board"] * top.is_page + ([] if by_escape else [*top.ways_on, "close"])
        aim = pointer.aim if pointer and pointer.sentence else at_control(paws.app.stage, *ways)
        if aim:
            paws.follow(aim)
        else:
            paws.strike(pygame.K_ESCAPE)
    raise FaultError(f"a dead end: no way leads from {paws.scene} back to the board")
