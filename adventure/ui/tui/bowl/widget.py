"""The board: the score, the street, and a line or two about whatever is being pointed at."""

from textual.content import Content

from adventure.bowl_view import BowlView, Piece, legend, token
from adventure.reply import View
from adventure.ui.tui.board import Board, Command
from adventure.ui.tui.bowl import street
from adventure.ui.tui.bowl.pointer import ARROWS, Pointer
from adventure.ui.tui.bowl.street import BRICK, SHIRTS, WIDTH
from adventure.ui.tui.look import BLANK, FADED, STRONG, fit, heading, ink, join, link, spread, wrap

UNBRACKETED = str.maketrans("", "", "()[]")
PICKED = "+ no risk, or the % chance. Arrows or a click aim; Tab next man; Esc lets go."


class BowlBoard(Board):
    beside = True
    view: BowlView
    _by_hand = False
    """The last order came from the pointer."""

    def show(self, view: View) -> None:
        assert isinstance(view, BowlView)
        by_hand = self._by_hand
        self.pointer, self._by_hand = Pointer(view), False
        # Someone who is steering keeps hold of a player who has moves left, and of a question.
        if by_hand and view.choices:
            self.pointer.cycle(1)
        elif by_hand and (active := [p for p in self.pointer.ready if p.number == view.active]):
            self.pointer.pick(active[0])
        self._by_hand = by_hand and view.question is not None
        super().show(view)

    def key(self, key: str) -> bool:
        pointer = self.pointer
        # Until the cursor is out, Up and Down belong to the history and Enter to the prompt.
        idle = pointer.cursor is None and key not in ("tab", "shift+tab", "left", "right")
        if idle or pointer.view.planner is None:
            return False
        if key in ARROWS:
            pointer.step(key)
        elif key == "escape":
            pointer.drop()
        elif key == "enter":
            self._send(pointer.commit())
        else:
            pointer.cycle(1 if key == "tab" else -1)
        self.redraw()
        return True

    def action_square(self, x: int, y: int) -> None:
        self._send(self.pointer.click((x, y)))
        self.redraw()

    def action_aim(self, choice: int) -> None:
        if choice == self.pointer.choice:
            self._send(self.pointer.commit())
        else:
            self.pointer.choice = choice
        self.redraw()

    def _send(self, command: str) -> None:
        if command:
            self._by_hand = True
            self.post_message(Command(command))

    def draw(self, width: int) -> list[Content]:
        if not self.view.pieces:
            return [heading(self.view.title, width), *_table(self.view.table)]
        # With the story alongside, there is room below for the team sheets.
        sheets = self._sheets() if self.parent and self.parent.has_class("-beside") else []
        return [
            self._scoreboard(),
            street.ruler(self.pointer),
            *street.rows(self.pointer),
            self._wall(),
            *self._captions(),
            *sheets,
        ]

    def _scoreboard(self) -> Content:
        view, (home, away) = self.view, self.view.sides
        score = join(
            ink(f"{_club(home.name)} →", f"bold {SHIRTS[0]}"),
            ink(f" {home.score}–{away.score} ", "bold"),
            ink(f"← {_club(away.name)}", f"bold {SHIRTS[1]}"),
        )
        turn = f"turn {max(home.turn, 1)} of 8"
        stages = {"setup": "setting up", "aim": "kick-off", "break": "kick-off"}
        stage = "full time" if view.phase == "over" else stages.get(view.phase, turn)
        clock = f"half {view.half} · {stage} · re-rolls {home.rerolls}"
        return spread(score, ink(clock), WIDTH)

    def _wall(self) -> Content:
        """The bottom wall carries this square's orders, or else what the turn has left."""
        pointer, view = self.pointer, self.view
        if len(pointer.aims) > 1:
            words = [ink(" Tab:", BRICK)]
            for index, aim in enumerate(pointer.aims):
                style = f"bold reverse {BRICK}" if index == pointer.choice else BRICK
                name = aim.command.partition(" ")[2].translate(UNBRACKETED) or aim.note
                words += [ink(" ", BRICK), link(ink(f" {name} ", style), "aim", index)]
            text = join(*words)
        else:
            unspent = f" still to use: {', '.join(view.unspent)}" if view.unspent else ""
            how = "Tab or a click picks a man " if pointer.ready else ""
            if view.choices or view.phase == "aim":
                how = "Tab or a click points at a square "
            text = ink(unspent + how.rjust(WIDTH - len(unspent)) * (not pointer.cursor), BRICK)
        return join(text, ink(" " * WIDTH, BRICK)).truncate(WIDTH)

    def _captions(self) -> list[Content]:
        pointer, marks = self.pointer, ink(legend(self.view, WIDTH), FADED)
        if pointer.cursor is None:
            return [marks]
        piece = pointer.pieces.get(pointer.cursor) or pointer.picked
        card = _card(piece) if piece else marks
        if (aim := pointer.aim) is None:
            return [card, ink(PICKED if pointer.picked else "Arrows move; Esc lets go.", FADED)]
        order = join(ink(f"Enter: {aim.command}".strip(), STRONG), " · ", ink(aim.note))
        return [card, *wrap(link(order, "aim", pointer.choice), WIDTH)][-2:]

    def _sheets(self) -> list[Content]:
        lines = []
        for index, side in enumerate(self.view.sides):
            stock = ink(f"re-rolls {side.rerolls} · potions {side.potions}", FADED)
            lines += [BLANK, heading(side.name, WIDTH, stock)]
            lines += [
                link(_card(piece), "square", *piece.spot) if piece.spot else _card(piece)
                for piece in self.view.pieces
                if piece.side == index
            ]
        return lines


def _club(name: str) -> str:
    return name.removeprefix("the ").upper()


def _card(piece: Piece) -> Content:
    ma, st, ag, av = piece.stats
    notes = [] if piece.state == "standing" else [_STATES.get(piece.state, piece.state)]
    return join(
        ink(token(piece._replace(has_ball=False)), f"bold {SHIRTS[piece.side]}"),
        fit(ink(f" {piece.name}, {piece.position}", "" if piece.spot else FADED), 22),
        ink(f" move {ma} str {st} agi {ag} arm {av}  ", FADED),
        ink(", ".join([*notes, *piece.skills]).replace("_", " ")),
    )


_STATES = {"prone": "down", "ko": "knocked out"}


def _table(rows: tuple[tuple[str, ...], ...]) -> list[Content]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        ink("  ".join(map(str.ljust, row, widths)).rstrip(), "" if number else FADED)
        for number, row in enumerate(rows)
    ]
