"""The scenes behind the golden transcripts. `python -m tests.cast.scenes` rewrites them all."""

from pathlib import Path

from adventure.rules import arrivals, rudd, station
from tests.cast.stage import Stage

GOLDEN = Path(__file__).with_name("golden")
SOUR, FAIR, WARM = -1, 0, 1
CONCERNS = {
    "spouse": "sandra",
    "anniversary": "doreen",
    "dead_friend": "dennis",
    "debt": "big duke",
}


def belted(mood=WARM):
    stage = Stage().with_rudd().holding("belt").do("give belt to rudd", "ask rudd about belt")
    stage.state.rudd.temper = mood * stage.jib.tuning.rudd_mood
    return stage


def betrayed():
    stage = Stage().with_rudd()
    stage.change(lambda: rudd.see_colours(stage.jib))
    return stage.do("apologise to rudd")


def nicked():
    stage = Stage().with_rudd()
    stage.state.flags.append("rudd_nicked")
    stage.change(lambda: arrivals.part_from_rudd(stage.jib))
    return stage.at_pub()


def wandered():
    stage = Stage().with_rudd()
    stage.state.rudd.thirst = stage.jib.tuning.rudd_wanders
    stage.change(lambda: rudd.grow_thirsty(stage.jib))
    return stage


RUDDS_FATES = {
    "warm": lambda: Stage().with_rudd(WARM),
    "fair": lambda: Stage().with_rudd(FAIR),
    "sour": lambda: Stage().with_rudd(SOUR),
    "belted": belted,
    "belted_sour": lambda: belted(SOUR),
    "betrayed": betrayed,
    "nicked": nicked,
    "wandered": wandered,
    "dismissed": lambda: Stage().with_rudd().do("dismiss rudd"),
    "stormed": lambda: Stage().with_rudd(SOUR).do("insult rudd"),
    "left": lambda: Stage().at_pub().do("ask what happened", "leave him to it"),
}
RUDDS_ENDINGS = [
    *((fate, "train") for fate in RUDDS_FATES),
    *(("fair", kind) for kind in ("stranded", "arrested", "hospital", "dead")),
    ("belted", "dead"),
    ("nicked", "arrested"),
    ("nicked", "stranded"),
]


def booth(variant="fraud"):
    return Stage().at_booth(variant).do("talk to teller")


def readings(variant):
    stage = booth(variant)
    for subject in ("the road ahead", "which way to turn", "the station gate", "money", "love"):
        stage.do("buy a fortune", subject)
    return stage.do("leave her")


def bought():
    stage = booth().holding("C", "B").do("ask about the old chant", "ask what it does")
    stage.do("offer something cheap", "not at that price", "old chant", "pay with swag")
    return stage.do("ask teller about the chant", "chant", "old chant")


def promised():
    return booth().do("ask about the old chant", "promise her something")


def at_the_kiosk(stage):
    stage.change(lambda: station.go_in(stage.jib))
    if police := stage.jib.police:
        stage.change(lambda: arrivals.disperse(stage.jib, police))
    return stage


def hit():
    return booth().do("hit teller").further_on().at_booth()


def second_meeting(answer):
    return booth().do("leave her").further_on().at_booth().do(answer)


def refund():
    return booth().do("buy a fortune", "love").further_on().at_booth().do("the money")


def gossip():
    stage = booth().do("ask her something else")
    while len(stage.choices) > 1:
        stage.do(stage.choices[0])
    return stage.do("ask about zeppelins", "back to business")


def troubles():
    stage = booth().do("ask her about doreen")
    for background, whom in CONCERNS.items():
        stage.boor.background = background
        stage.do(f"ask her about {whom}")
    subjects = ("the dead", "what happens next", "the guards", "whether I will get home")
    return stage.do(*(f"ask her about {each}" for each in subjects), "say thank you to her")


def photographed():
    stage = booth().holding("camera", "beer")
    stage.boor.exposures = 1
    return stage.do("photograph teller", "flatter teller", "insult teller", "give beer to teller")


TELLERS_BRANCHES = {
    "walked_past": lambda: Stage().at_booth().end("train"),
    "nothing_bought": lambda: booth().do("leave her").end("train"),
    "true_fortunes": lambda: readings("honest").end("train"),
    "false_fortunes": lambda: readings("fraud").end("stranded"),
    "fortune_kept": lambda: booth().do("pay teller", "later", "talk to teller", "fortune"),
    "haggle_won": lambda: booth().do("haggle", "buy a fortune"),
    "haggle_lost": lambda: booth().losing().do("haggle", "buy a fortune"),
    "chant_bought": lambda: bought().end("train"),
    "chant_bought_dead": lambda: bought().end("dead"),
    "promise_kept": lambda: (
        at_the_kiosk(promised().holding("B", "B")).do("keep promise").end("train")
    ),
    "promise_kept_early": lambda: promised().holding("A").do("talk to teller", "keep promise"),
    "promise_broken": lambda: at_the_kiosk(promised()).end("train"),
    "promise_arrested": lambda: promised().end("arrested"),
    "promise_dead": lambda: promised().end("dead"),
    "robbed": lambda: (
        booth().do("rob teller", "rob teller", "talk to teller", "walk away").end("train")
    ),
    "robbery_foreseen": lambda: (
        booth().losing().do("rob teller", "ask teller about the chant", "apologise", "pay damages")
    ),
    "threatened": lambda: (
        booth().do("threaten teller").further_on().at_booth().do("apologise", "leave her")
    ),
    "thrown_at": lambda: booth().holding("bottle").do("throw bottle at teller"),
    "hit": lambda: hit().end("train"),
    "hit_dead": lambda: hit().end("dead"),
    "chanted_at": lambda: booth().do("chant at teller"),
    "photographed": photographed,
    "rudd_introduced": lambda: (
        Stage()
        .with_rudd()
        .at_booth()
        .do("introduce rudd to teller", "which thursday", "ask if she has a belt", "that will do")
    ),
    "again_for_money": lambda: second_meeting("the money"),
    "again_for_ortland": lambda: second_meeting("ortland"),
    "again_no_idea": lambda: second_meeting("no idea"),
    "again_no_comment": lambda: second_meeting("mind your own business"),
    "refund_won": lambda: refund().do("ask for a refund"),
    "refund_lost": lambda: refund().losing().do("ask for a refund"),
    "next_fixture": lambda: Stage("knows_teller", "last_promise_broken").at_booth(),
    "gossip": gossip,
    "troubles": troubles,
}

SCENES = {
    **{
        f"rudd_{fate}_{kind}": lambda fate=fate, kind=kind: RUDDS_FATES[fate]().end(kind)
        for fate, kind in RUDDS_ENDINGS
    },
    **{f"teller_{name}": scene for name, scene in TELLERS_BRANCHES.items()},
}


if __name__ == "__main__":
    for old in GOLDEN.glob("*.txt"):
        old.unlink()
    for name, scene in SCENES.items():
        (GOLDEN / f"{name}.txt").write_text(scene().transcript, encoding="utf-8", newline="\n")
