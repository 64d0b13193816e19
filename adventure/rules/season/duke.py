"""Big Duke, who paid for the tickets, and is at the local every month."""

from adventure.actions import Action, Preview, Refusal
from adventure.dice import Modifier, under
from adventure.events import Event
from adventure.rules import knacks
from adventure.rules.season.pub import Pub, deal, divide_up


def instalment(pub: Pub, evenings: int) -> int:
    """An even share of the debt, over the evenings that are left."""
    return divide_up(pub.state.debt, evenings) if evenings else 0


def demand(pub: Pub) -> int:
    """He knows what is in the bank, and never asks for more than his share of it."""
    most = pub.state.bank * pub.terms.dukes_share // 100
    return min(instalment(pub, len(pub.to_play)), most)


def interest(pub: Pub) -> int:
    return divide_up(pub.state.debt * pub.terms.interest, 100)


def fine(pub: Pub) -> None:
    """Whatever the bank cannot cover, Big Duke is happy to."""
    state = pub.state
    paid = min(pub.terms.fine, state.bank)
    state.bank -= paid
    state.debt += pub.terms.fine - paid
    pub.tell("local.fined", n=pub.terms.fine, tags=["borrowed"] if paid < pub.terms.fine else [])


def pay(pub: Pub, action: Action) -> Preview:
    state, evening = pub.state, pub.evening
    if not state.debt:
        raise Refusal("local.no_debt")
    if action.count:
        offered = action.count
    elif evening.due and action.verb != "settle":
        offered = evening.due
    else:
        offered = state.bank
    amount = min(offered, state.debt)
    if not 0 < amount <= state.bank:
        raise Refusal("local.cannot_pay", n=amount or state.debt)

    def run() -> None:
        state.bank, state.debt = state.bank - amount, state.debt - amount
        evening.due = max(evening.due - amount, 0)
        evening.done.append("paid")
        tags = ["short"] if evening.due else []
        pub.tell("local.paid", about="duke", tags=tags)
        pub.tell("local.receipt", n=amount, tags=tags)

    left = Event("local.stake_owed", {"n": state.debt - amount})
    return deal(Action("pay", "duke", count=amount), run, left)


def dodge(pub: Pub, action: Action) -> Preview:
    """A Legging It check, and harder every time that it has worked."""
    if not pub.evening.due:
        raise Refusal("local.nothing_to_dodge")
    pick = pub.levels.pick("legging", knacks.NO_MOMENT)
    wise = Modifier("wise_to_you", pub.terms.dodge * pub.state.dodges)
    odds = under("duke", [Modifier("knack", pick.total), wise])._replace(parts=pick.terms)

    def run() -> None:
        if pub.roll(odds).success:
            pub.tell("local.dodged")
            pub.tell("local.put_off")
            pub.state.dodges += 1
            pub.evening.due = 0
            pub.evening.done.append("dodged")
        else:
            _catch_up(pub)

    risk = Event("local.stake_dodge", {"due": pub.evening.due, "n": interest(pub)})
    return deal(Action("dodge", "duke"), run, risk, odds=odds)


def at_the_door(pub: Pub) -> Preview | None:
    """A man who sets off with the instalment unpaid pays it if he can, and otherwise runs."""
    if not pub.evening.due:
        return None
    rule = pay if pub.evening.due <= pub.state.bank else dodge
    return rule(pub, Action("pay"))


def _catch_up(pub: Pub) -> None:
    added = interest(pub)
    pub.state.debt += added
    pub.state.thumb, pub.evening.due = True, 0
    pub.evening.done.append("caught")
    pub.tell("local.thumb", about="duke")
    pub.tell("local.penalty", n=added, effect=pub.season.thumb.effect)
