"""The designer's tools that need no window.

`bot` plays, `simulation` lets many bots play for days, and `report` shows what came of it.
`playtest` does that for testers' logs. `sheets` takes the tables to and from spreadsheets.
`appraisal`, `pace` and `speed` each measure one thing, and `rehearsal` sets an activity up.
`playback` plays a replay again.
"""
