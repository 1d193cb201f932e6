"""The text language that plays the game without a window.

`interpreter` runs a line, and `arguments` reads its words. `verbs` and `meta_verbs` stand for one
command each; `waiting`, `looking`, `tuning` and `going_back` have the others. The `*view` modules
make the JSON that `state` prints and that `expectations` test.
"""
