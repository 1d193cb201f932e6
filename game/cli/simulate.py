"""`simulate`: bots play for days, and a report tells how it went."""

import json
import time
from argparse import Namespace
from statistics import median

from game.cli.bots import jobs_for, play_all
from game.cli.opening import table_source
from game.cli.status import Status
from game.lab.simulation.batches import Batch


def run(options: Namespace) -> Status:
    rulebook = table_source(options).load()
    batch = Batch(rulebook, jobs_for(options, [rulebook]))
    started = time.perf_counter()
    (diaries,) = play_all(options, [batch])
    stuck = [diary.seed for diary in diaries if diary.stuck_at_s is not None]
    summary = {
        "commands": sum(diary.commands for diary in diaries),
        "seconds": round(time.perf_counter() - started, 3),
        "median_level": median(diary.days[-1].level for diary in diaries),
        "stuck_players": len(stuck),
        "stuck_seeds": stuck,
    }
    print(json.dumps(summary))
    return Status.DONE
