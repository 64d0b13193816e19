"""Setting a mark up. One distraction a mark, and the best one is read from the prose."""

from collections.abc import Callable

from adventure.actions import Action, Preview, Refusal
from adventure.catalog.book import split_commas
from adventure.catalog.things import Form
from adventure.dice import Modifier
from adventure.rules import bystanders, checks, loot, replies, topics
from adventure.rules.jib import Jib
from adventure.rules.offers import choose_thing, offer, stake
from adventure.rules.state import Thing


def distractable(jib: Jib, thing: Thing) -> bool:
    return bool(thing.attempts and not thing.setup and not thing.down and jib.is_a(thing, "person"))


def worth_it(jib: Jib, thing: Thing) -> bool:
    """Whether something that was not asked for as a distraction should count as one."""
    return distractable(jib, thing) and not jib.danger


def angle_in(jib: Jib, mark: Thing, words: str) -> tuple[str, str]:
    """The weakness that a topic plays on, and the word that does it."""
    form, said = jib.form(mark), topics.roots(words)
    akin = (each for each in form.hobby if len(each) >= topics.ROOT and topics.roots(each) <= said)
    if word := topics.match(words, form.hobby) or next(akin, ""):
        return "hobby", word
    if form.weakness == "football" and (word := topics.match(words, _props(form))):
        return "football", word
    for angle in ("flattery", "football"):
        if word := topics.match(words, jib.book.topics[angle]):
            return angle, word
    return "", ""


def _props(form: Form) -> list[str]:
    """The scenery that a mark talks football with."""
    talk = " ".join(line.text for line in (*form.hooked, *form.talk))
    parts = map(split_commas, form.parts)
    return [word for words in parts if topics.match(talk, words) for word in words]


def choose(jib: Jib, action: Action) -> Thing:
    spoken_of = bystanders.concerned(jib, action.words)
    mark = choose_thing(
        jib,
        action.target or (spoken_of.id if spoken_of and distractable(jib, spoken_of) else ""),
        lambda thing: distractable(jib, thing) and loot.tempting(jib, thing),
        action.verb,
    )
    if not distractable(jib, mark):
        raise jib.refusal("distract.spent" if mark.setup else "distract.pointless", mark)
    return mark


def distract(jib: Jib, action: Action) -> Preview:
    mark = choose(jib, action)
    angle, word = angle_in(jib, mark, action.words or action.using.rpartition("/")[2])
    return in_his_own_way(jib, mark, action.said, angle, word)


def in_his_own_way(jib: Jib, mark: Thing, said: str, angle: str, word: str) -> Preview:
    return play_on(jib, Action("distract", mark.id, words=word, said=said), mark, angle)


def play_on(
    jib: Jib, action: Action, mark: Thing, angle: str, first: Callable[[], object] | None = None
) -> Preview:
    """`first` is what the attempt uses up. The odds do not give the weakness away."""
    odds, tuning = checks.check(jib, "patter", mark, loot.noticed(jib)), jib.tuning

    def run() -> None:
        if first:
            first()
        # His own words have been told already, so the lines must put no others into his mouth.
        told = "own" if action.said else angle
        hooks = angle == jib.form(mark).weakness
        if hooks and action.said:
            jib.tell("distract.got_talking")
        elif action.said and replies.to_a_ploy(jib, mark, action.said, angle):
            told = "taken"
        if checks.attempt(jib, odds, mark.id).success:
            succeed(jib, mark, angle if hooks else told)
        elif hooks:
            _only_chats(jib, mark)
        else:
            mark.setup, mark.setup_bonus = Modifier("wary", tuning.wary)
            jib.tell("distract.failed", mark, tags=[f"angle:{told}"])
            jib.tell("distract.penalty", mark, n=-tuning.wary, heat=tuning.heat_failure)
            jib.heat(tuning.heat_failure)

    return offer(jib, action, run, stake("stakes.distract", n=tuning.distracted), odds=odds)


def _only_chats(jib: Jib, mark: Thing) -> None:
    """Nobody takes offence at their favourite subject, so all that is lost is the chance."""
    mark.setup = "chatted"
    if jib.form(mark).weakness in ("hobby", "football"):
        jib.tell("talk.chat", mark, lines=jib.form(mark).talk)
    jib.tell("distract.missed", mark)
    jib.tell("distract.no_bonus", mark)


def succeed(jib: Jib, mark: Thing, angle: str) -> None:
    form = jib.form(mark)
    if angle and angle == form.weakness:
        mark.setup, mark.setup_bonus = "hooked", jib.tuning.hooked
        jib.tell("distract.hooked", mark, lines=form.hooked)
    else:
        mark.setup, mark.setup_bonus = "distracted", jib.tuning.distracted
        jib.tell("distract.worked", mark, tags=[f"angle:{angle}"])
    jib.tell("distract.bonus", mark, n=mark.setup_bonus)


def may_please(jib: Jib, thing: Thing) -> bool:
    return bool(thing.attempts or thing.crowd) and thing.impression < jib.tuning.gift


def please(jib: Jib, thing: Thing) -> None:
    if thing.impression < jib.tuning.gift:
        thing.impression = jib.tuning.gift
        jib.tell("pockets.impression", thing, change=f"{thing.impression:+}")


def flatter(jib: Jib, action: Action) -> Preview:
    thing = choose_thing(jib, action.target, lambda each: jib.is_a(each, "person"), "flatter")
    if not distractable(jib, thing):
        return replies.in_kind(jib, action, "flattered", thing)
    return play_on(jib, Action("flatter", thing.id, said=action.said), thing, "flattery")


def photograph(jib: Jib, action: Action) -> Preview:
    if not jib.held("camera"):
        raise Refusal("distract.no_camera")
    if not jib.state.boor.exposures:
        raise Refusal("distract.no_film")
    subject = choose_thing(jib, action.target, lambda _: True, "photograph")

    def snap() -> None:
        state = jib.state
        state.boor.exposures -= 1
        if (subject.kind, subject.form) not in state.photos:
            state.photos.append((subject.kind, subject.form))
            jib.count("photos")
        jib.tell("distract.snap", subject, n=state.boor.exposures)

    resolved = Action("photograph", subject.id)
    if distractable(jib, subject) and not jib.danger:
        return play_on(jib, resolved, subject, "photograph", snap)
    return offer(jib, resolved, snap)
