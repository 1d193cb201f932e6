"""The daily systems round the core loop. None touches the board until it is taken up.

Coming back   `sign_in`, `greetings`, `patrol` and `well`
Tasks         `chores` and `achievements`, both made of `errands`
Company       `companions` and their `tricks`; `friends` and their `favours`
Belongings    `bundles`, `collecting`, and `perks`, which act `at_the_board`
Buying        `market`
Telling       `goals`, ranked from the `possible_goals`; `openings`, `origins` and `records`

`upkeep` ties them to the clock and the game's events. Their state is in `game.core.meta`.
"""
