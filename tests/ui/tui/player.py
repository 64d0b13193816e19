"""Someone at the keyboard, and a stand-in for the game that says what it is told to."""

import asyncio
from types import SimpleNamespace

from textual import events

from adventure.reply import Entry, JibView, Passage, Reply, Suggestion
from adventure.session.records import Result, Split

ONWARD = ("yes", "board", "go station", "go left")


class Player:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def rows(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def words(self):
        """The screen with its line breaks and padding taken out."""
        return " ".join(self.text.split())

    @property
    def typed(self):
        return self.app.screen.prompt.value

    def row(self, text):
        return next(row for row in self.rows if text in row)

    def find(self, text):
        found = [(row.index(text), y) for y, row in enumerate(self.rows) if text in row]
        assert found, f"{text!r} is not on this screen:\n{self.text}"
        return found[-1]

    def style(self, text):
        return self.app.screen.get_style_at(*self.find(text))

    async def settle(self):
        await self.pilot.pause()
        await self.app.workers.wait_for_complete()
        await self.pilot.pause()

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.settle()

    async def rattle(self, text):
        """Every key at once, as when they were typed ahead."""
        names = {"\r": "enter", "\b": "backspace", " ": "space", "\x15": "ctrl+u", "\t": "tab"}
        for character in text:
            self.app.post_message(events.Key(names.get(character, character), character))
        await self.settle()

    async def say(self, line):
        self.app.screen.prompt.fill(line)
        await self.press("enter")

    async def click(self, text):
        await self.pilot.click(offset=self.find(text))
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.settle()


SUGGESTIONS = (
    Suggestion("nick wallet", "70%, decent, else police 3in6"),
    Suggestion("wade in fountain", "100%, 10 min, hundreds in coins, +1 Heat, police 2in6"),
    Suggestion("work watch stall", "35%, 10 min, cheap, police 2in6"),
    Suggestion("chant", "advantage this turn, draws crowds, +1 Heat"),
    Suggestion("take ticket"),
    Suggestion("go left", "teenagers, awarding marks"),
    Suggestion("go right", "a café, roaring and rattling"),
    Suggestion("go side street", "10 min, a heap of historic cobbles"),
)
STREET = {
    "mode": "jib",
    "title": "Varnesse · Tanners' Row",
    "status": ("drunk", "on a roll"),
    "suggestions": SUGGESTIONS,
    "things": ("geezer", "geezer's wallet", "watch stall", "watch"),
    "city": "Varnesse",
    "street": "Tanners' Row",
    "clock": "18:10",
    "minute": 40,
    "train_in": 50,
    "train_share": 100,
    "blocks": 30,
    "distance": 60,
    "cash": 26,
    "take": 212,
    "tale_points": 150,
    "heat": 2,
    "max_heat": 5,
    "injuries": 0,
    "chanting": False,
    "danger": False,
    "boor": "Big Terry",
    "pockets": (Entry("a gilt clock", 186), Entry("2 bottles")),
    "tales": (Entry("Pie in the Eye", 150),),
    "trains": (Entry("19:00", 100), Entry("19:30", 80)),
}


def reply(*passages, ending=None, actions=(), ranked=True, view=None, **changes):
    """A passage is a role and a text, or just the text of some story."""
    told = (
        Passage("story", each) if isinstance(each, str) else Passage(*each) for each in passages
    )
    view = view or JibView(**STREET | changes)
    return Reply(tuple(told), view, ranked, actions=actions, ending=ending)


class Scripted:
    """Gives each of its replies in turn, and then the last one over again."""

    seed = "wet tuesday"
    is_daily = False
    run = SimpleNamespace(setup=SimpleNamespace(seed=seed))
    seconds = 83.45

    def __init__(self, *replies, result=None):
        self.replies = list(replies or [reply("Rain.")])
        self.outcome = result or Result(83.45, 41, "")
        self.heard = []
        self.pasted = []
        self.closed = False
        self.warmed = asyncio.Event()

    def warm_up(self):
        yield from ("verbs", (), "questions")
        self.warmed.set()

    def start(self):
        return self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]

    def submit(self, text, pasted=False):
        self.heard.append(text)
        self.pasted.append(pasted)
        return self.start()

    def restart(self):
        self.heard.append("(restart)")
        return reply("From the top.", actions=("restart",))

    def complete(self, prefix):
        return [line for line in ("nick wallet", "nick watch") if line.startswith(prefix)]

    def peek(self, text):
        return (Passage("system", f"All about your {text}."),)

    def splits(self):
        return [
            Split("10 blocks", 20.0, 22.5),
            Split("20 blocks", 51.0, 47.0),
            Split("Aboard", None, 99.0),
        ]

    def result(self):
        return self.outcome

    def close(self):
        self.closed = True


def play_out(session):
    """Walk to whatever ending this seed has, and return its reply."""
    answer = session.start()
    for _ in range(300):
        if answer.ending:
            return answer
        offered = [each.command for each in answer.view.suggestions]
        onward = [command for command in ONWARD if command in offered]
        answer = session.submit((onward or offered)[0])
    raise AssertionError("The jib did not end.")
