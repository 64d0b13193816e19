"""The ways a bot can play. Each is a few weights and habits over the one shared valuation."""

from typing import Literal, NamedTuple

Way = Literal["dipper", "bruiser", "gobshite", "any"]
"""Whose way of scoring a thing is: stealth, force, the mouth, or anybody's."""

Trick = Literal["", "grab", "work", "cadge", "mug", "chant", "drink", "fight", "stay", "walk"]


class Policy(NamedTuple):
    dipper: float = 0
    bruiser: float = 0
    gobshite: float = 0
    """What a point won in each way is worth to him. At 0 he never goes looking for it."""
    caution: float = 1
    """How much of a risk he counts before he takes it."""
    prepares: bool = True
    """Whether he sets a roll up first, with a distraction, a chant or a bribe."""
    drinks: bool = False
    """Whether he keeps himself drunk."""
    trick: Trick = ""
    """The one thing he does in every street. In trouble he is as sensible as the rest."""
    random: bool = False

    def appetite(self, way: Way) -> float:
        return 1 if way == "any" else float(getattr(self, way))


STYLES: dict[Way, Policy] = {
    "dipper": Policy(dipper=1, gobshite=0.2),
    "bruiser": Policy(bruiser=1, dipper=0.2, gobshite=0.2),
    "gobshite": Policy(gobshite=1, dipper=0.2, drinks=True),
}
ALL_ROUNDER = Policy(dipper=1, bruiser=1, gobshite=1)
TRICKS: dict[str, Trick] = {
    "grab_everything": "grab",
    "work_everything": "work",
    "cadge_everything": "cadge",
    "mug_everything": "mug",
    "always_chant": "chant",
    "always_drunk": "drink",
    "fight_everything": "fight",
    "stay_put": "stay",
    "walk_straight": "walk",
}
ONE_TRICKS = {name: ALL_ROUNDER._replace(trick=trick) for name, trick in TRICKS.items()}
POLICIES: dict[str, Policy] = {
    **{str(style): policy for style, policy in STYLES.items()},
    "allrounder": ALL_ROUNDER,
    "reckless": ALL_ROUNDER._replace(caution=0.1, prepares=False),
    "random": Policy(random=True),
    **ONE_TRICKS,
}
