"""Each mode joins a set of rules to the parser's scope and a front end's view."""

from adventure.catalog.loader import open_catalog
from adventure.mode import Mode, Setup


def create(setup: Setup) -> Mode:
    """A game that is ready for `begin` or `restore`. Only its own rules are imported."""
    catalog = open_catalog(setup.packs)
    if setup.mode == "bowl":
        from adventure.modes.bowl.standalone import BowlMode

        return BowlMode(catalog, setup)
    if setup.mode == "season":
        from adventure.modes.season import SeasonMode

        return SeasonMode(catalog, setup)
    from adventure.modes.jib import JibMode

    return JibMode(catalog, setup)
