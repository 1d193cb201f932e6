"""The live events, or activities: when they run, what scores in them, and their mechanics.

A window is a row of a schedule, an edition is one opening of it, and a run is the player's saved
part in an edition. A `Live` is the object of a mechanic, working on one run.

When        `calendar` and `gates` say what may run. `lifecycle` opens, ends and pays, and
            `resuming` takes up the runs of a save.
Scoring     `deeds` turns the game's events into counts, and `roster` hands them to what is running.
Mechanics   `mechanics` are subclasses of `live.Live`. `stages`, `lanes`, `chain`, `bundles`,
            `roles` and `sweeping` are parts that several share.
Selling     `sales` and `pricing`.
Commands    `commands` for any activity, and `*_commands` for one mechanic.
"""
