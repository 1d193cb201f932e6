"""Guests' orders: how they are made up, dealt to trays and served.

When        `trays` says when an empty one refills, and `dealing` fills it. `tutorial` and `phases`
            script the first orders; `instant` ones need no tray.
What        `models` chooses among `generation` (a walk of difficulty), `adaptive` and `waves`. The
            last two name one of the `tiers`, and `fitting` finds pieces of that `cost`.
Leaving     `serving`, `rerolling` and `replacing`.
Asking      `demand` says what is wanted, held and lacking. `notes` records each decision for the
            inspector, in the words of `terms`.
"""
