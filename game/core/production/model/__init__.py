"""A designer's trained model scores the candidates for a drop, and the rules hold it in bounds.

Start with `stage`. `entrants` are the candidates, `features` what the model is told of them,
`contests` which pass on their scores, and `value` cuts a choice that gives too much away.
"""
