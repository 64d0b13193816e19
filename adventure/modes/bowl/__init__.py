"""Street Bowl as a mode: `standalone` by itself, or in the `alley` of a jib. Both hold a `match`.

An `interpreter` (`touchline`, or `club_talk` before the match) takes a line for notation or for
English, which the `phrasebook` and `casting` turn into notation. Notation goes through `lexicon`,
`sentence` and `notation` to become an action, and through `intent` to become an order. `telling`
and `story` report what came of it, and `dugout` shows the position, with suggestions from `writing`
and `notes`.
"""
