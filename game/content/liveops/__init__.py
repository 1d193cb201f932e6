"""Tables of the live events, which the rules call activities.

`activities` says what each is, and `schedules` when it runs. The other schemas belong to the
mechanics. `tables` lists them all, and `index` looks them up by activity.
"""
