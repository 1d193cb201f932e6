"""What a generator drops. Start with `pipeline`, which has the order of the stages.

The stages are `patch`, `dda`, `down_level`, `model`, `special_lucky`, `lucky` and `draw`. Each is
given the tap as a `Turn`, and has some of these functions:

offer, roll     its drop, if it has one; only `roll` draws on chance
prospects       all that `roll` could give, with the odds
remember        updates its counters, whichever stage made the drop
explain         its decision for the inspector, in the words of `terms`
"""
