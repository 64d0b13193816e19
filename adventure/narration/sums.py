"""Odds and rolls as one readable line: the sum, the dice and the result."""

from fractions import Fraction

from adventure.actions import Preview
from adventure.catalog.loader import Catalog
from adventure.catalog.prose import deck, label
from adventure.dice import Odds, Roll
from adventure.events import Event
from adventure.narration.slots import fill


def phrase(catalog: Catalog, event: Event) -> str:
    """An event's plain line, for places that have no memory: stakes, titles, questions."""
    return fill(deck(catalog, event.key).plain, event.facts)


def percent(chance: Fraction) -> str:
    """Never rounds a risk away: only a certainty shows as 0% or 100%."""
    if chance.denominator == 1:
        return f"{chance.numerator * 100}%"
    return f"{min(max(round(chance.numerator * 100 / chance.denominator), 1), 99)}%"


def note(catalog: Catalog, preview: Preview) -> str:
    """What a suggestion shows beside its command."""
    chance = [percent(preview.odds.chance)] if preview.odds else []
    stakes = [phrase(catalog, stake) for stake in preview.stakes]
    return ", ".join(chance + [stake[:1].lower() + stake[1:] for stake in stakes])


def odds_line(catalog: Catalog, odds: Odds) -> str:
    if odds.style == "under":
        needs = f"needs under {odds.bonus}"
    elif odds.style == "versus":
        needs = f"against their d{odds.sides}{_signed(odds.needs) if odds.needs else ''}"
    else:
        needs = f"needs {odds.needs}{' or less' if odds.style == 'in' else '+'}"
    exact = f" ({odds.chance})" if odds.chance.denominator > 1 else ""
    added = _sum(catalog, odds, " + ".join(f"{name} {value}" for name, value in odds.parts))
    return f"{added} · {_dice(catalog, odds)} {needs} · {percent(odds.chance)}{exact}"


def roll_line(catalog: Catalog, roll: Roll) -> str:
    odds = roll.odds
    own = roll.faces[:-1] if odds.style == "versus" else roll.faces
    fell = f"{_dice(catalog, odds)} rolls {', '.join(map(str, own))}"
    if odds.style == "versus":
        fell += f" = {roll.total} against {roll.faces[-1] + odds.needs}"
    elif odds.style == "over":
        fell += f"{f' = {roll.total}' if odds.bonus else ''}, needs {odds.needs}+"
    elif odds.style == "under" and not roll.success and odds.bonus > 1:
        fell += f", needs under {odds.bonus}"
    verdict = roll.verdict or f"{odds.name}.{'won' if roll.success else 'lost'}"
    return f"{_sum(catalog, odds)} · {fell} · {label(catalog, verdict)}"


def _sum(catalog: Catalog, odds: Odds, parts: str = "") -> str:
    title = label(catalog, odds.name)
    if odds.style == "in":
        return f"{title} {odds.needs}in6"
    terms = [f"{label(catalog, name)} {_signed(value)}" for name, value in odds.modifiers]
    if odds.style == "under":
        first = f"{title} {odds.modifiers[0].value}{f' ({parts})' if parts else ''}"
        total = f" = {_signed(odds.bonus).lstrip('+')}" if terms[1:] else ""
        return ", ".join([first, *terms[1:]]) + total
    return ", ".join([title, *terms])


def _dice(catalog: Catalog, odds: Odds) -> str:
    edge = f" with {label(catalog, f'edge.{odds.edge}')}" if odds.edge else ""
    return f"d{odds.sides}{edge}"


def _signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")
