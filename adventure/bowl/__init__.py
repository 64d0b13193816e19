"""Street Bowl: its rules and its computer coach.

`orders.check` says whether an order is legal, `forecast` what it risks, and `engine.give` carries
it out. An order unfolds as `Step`s, each naming a rule in `moving`, `blocking`, `ball`, `harm` or
`drives`. The steps still to come are part of the state, so a match can be saved at any question.
"""
