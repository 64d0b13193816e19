"""Picking a player and pointing at a square, by key or by mouse."""

from collections.abc import Mapping

from adventure.bowl_view import COLUMNS, ROWS, Aim, BowlView, Piece, Spot

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
PICK_HIM = Aim("", "pick him instead")
THEIR_HALF = (19, 3)


class Pointer:
    """Each method that takes input returns the command to send, if the input amounts to one."""

    def __init__(self, view: BowlView) -> None:
        self.view = view
        self.pieces = {piece.spot: piece for piece in view.pieces if piece.spot}
        self.ready = [piece for piece in view.pieces if piece.ready]
        self.drop()

    def drop(self) -> None:
        self.picked: Piece | None = None
        self.cursor: Spot | None = None
        self.reach: Mapping[Spot, str] = {}
        self.aims: list[Aim] = []
        self.choice = 0

    @property
    def aim(self) -> Aim | None:
        return self.aims[self.choice] if self.aims else None

    def pick(self, piece: Piece) -> None:
        assert self.view.planner
        assert piece.spot
        self.picked, self.reach = piece, self.view.planner.reach(piece.number)
        self.point(piece.spot)

    def point(self, spot: Spot) -> None:
        assert self.view.planner
        self.cursor, self.choice = spot, 0
        self.aims = self.view.planner.aims(self.picked.number if self.picked else 0, spot)
        if self._other_ready(spot):
            self.aims.insert(0, PICK_HIM)

    def click(self, spot: Spot) -> str:
        """The first click shows the odds, and the second commits."""
        if spot == self.cursor and self.aims:
            return self.commit()
        self.point(spot)
        offers_ball = len(self.aims) > 1 and self.view.phase == "turn"
        return self.commit() if self.aim is PICK_HIM and not offers_ball else ""

    def commit(self) -> str:
        if self.aim is PICK_HIM and self.cursor:
            self.pick(self.pieces[self.cursor])
            return ""
        return self.aim.command if self.aim else ""

    def step(self, arrow: str) -> None:
        if self.cursor is None:
            self.point(self._start())
            return
        (x, y), (dx, dy) = self.cursor, ARROWS[arrow]
        self.point((min(max(x + dx, 0), COLUMNS - 1), min(max(y + dy, 0), len(ROWS) - 1)))

    def cycle(self, way: int) -> None:
        """Through this square's orders if it has several, else the answers, else the players."""
        choices = self.view.choices
        if len(self.aims) > 1:
            self.choice = (self.choice + way) % len(self.aims)
        elif choices:
            index = choices.index(self.cursor) + way if self.cursor in choices else 0
            self.point(choices[index % len(choices)])
        elif self.ready:
            index = self.ready.index(self.picked) + way if self.picked else min(way, 0)
            self.pick(self.ready[index % len(self.ready)])
        else:
            self.point(self._start())

    def _start(self) -> Spot:
        return next(iter(self.view.choices), self.view.ball or THEIR_HALF)

    def _other_ready(self, spot: Spot) -> bool:
        piece = self.pieces.get(spot)
        return piece is not None and piece.ready and piece != self.picked
