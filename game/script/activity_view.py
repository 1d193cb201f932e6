"""The activities and the store as scripts see them. The shape is a contract."""

from typing import Any

from game.base.units import SECOND, ceil_div, iso
from game.content.store import Placement
from game.core.economy.rewards import total_of
from game.core.store.adverts import adverts_left
from game.engine.game import Game
from game.liveops.calendar import CYCLE, cycle_start, timetable
from game.liveops.live import AnyLive
from game.liveops.roster import roster
from game.liveops.sales import on_offer


def activities_view(game: Game) -> dict[str, Any]:
    return {name: _run_view(live) for name, live in roster(game.world).lives.items()}


def _run_view(live: AnyLive) -> dict[str, Any]:
    run, due = live.run, live.next_moment
    return {
        "status": run.status.value,
        "window": run.edition.window,
        "theme": run.edition.theme,
        "ends_in": None if run.ends_at is None else ceil_div(run.ends_at - live.now, SECOND),
        "due_in": None if due is None else ceil_div(due - live.state.now, SECOND),
        "complete": live.complete,
        "prizes": [prize.key for prize in run.unclaimed],
        "unclaimed": total_of(prize.rewards for prize in run.unclaimed),
        **live.summary(),
    }


def store_view(game: Game) -> dict[str, Any]:
    purchases = [
        {
            "number": one.number,
            "product": one.product,
            "cents": one.cents,
            "status": one.step.value,
            "trail": list(one.trail),
            "answer": one.answer,
            "ignored_callbacks": one.ignored_callbacks,
        }
        for one in game.state.store.purchases
    ]
    left = {placement.value: adverts_left(game.world, placement) for placement in Placement}
    on_sale = [
        {
            "product": one.product.id,
            "cents": one.product.cents,
            "rewards": one.rewards,
            "activity": one.seller.activity,
            "ware": one.seller.item,
        }
        for one in on_offer(game.world)
        if one.seller
    ]
    return {"purchases": purchases, "adverts_left": left, "on_sale": on_sale}


def calendar_view(game: Game) -> list[dict[str, Any]]:
    start = cycle_start(game.content, game.state.utc)
    windows = sorted(timetable(game.content, start, start + CYCLE), key=lambda one: one.starts)
    return [
        {"activity": row.activity, "window": row.id, "starts": iso(starts), "ends": iso(ends)}
        for row, starts, ends, _ in windows
    ]
