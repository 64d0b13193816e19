import codecs
import multiprocessing

from adventure.storage import boards, leaderboard
from adventure.storage.folder import Folder
from tests.storage.rows import row


def add(folder, *rows):
    with folder.locked():
        leaderboard.append(folder, rows)


def finish_a_hundred(root, player):
    for number in range(100):
        add(Folder(root), row(f"{player}-{number}", log=[["go", "left"]] * 60))


def test_four_processes_finishing_100_runs_each_leave_400_rows(data_dir):
    with multiprocessing.get_context("spawn").Pool(4) as pool:
        pool.starmap(finish_a_hundred, [(data_dir, player) for player in "abcd"])
    path = Folder(data_dir).leaderboard
    assert len(leaderboard.rows(path)) == len(path.read_bytes().splitlines()) == 400


def test_a_file_from_a_windows_editor_reads_the_same_and_takes_another_row(data_dir):
    folder = Folder(data_dir)
    add(folder, row("a"), row("b"))
    edited = folder.leaderboard.read_bytes().replace(b"\n", b"\r\n\r\n").rstrip()
    folder.leaderboard.write_bytes(codecs.BOM_UTF8 + edited)
    add(folder, row("c"))
    assert [each.run_id for each in leaderboard.rows(folder.leaderboard)] == ["a", "b", "c"]


def test_an_overlong_line_is_passed_over(data_dir, monkeypatch):
    monkeypatch.setattr(leaderboard, "MAX_JSON_BYTES", 1000)
    folder = Folder(data_dir)
    add(folder, row("long", log=[["go", "left"]] * 700), row("short"))
    assert [number for number, _ in leaderboard.lines(folder.leaderboard)] == [1, 2]
    assert [each.run_id for each in leaderboard.rows(folder.leaderboard)] == ["short"]


def standings(*rows):
    return {
        (contest.title, board.title): "".join(each.run_id for each in board.rows)
        for contest in boards.contests(rows)
        for board in contest.boards()
    }


def test_each_board_takes_its_own_rows_in_its_own_order():
    assert standings(
        row("a", score=500, take=999, seconds=10, first=True),
        row("b", score=900, take=1000, seconds=30),
        row("c", score=700, take=2000, seconds=5, typed=False),
        row("d", score=0, take=5000, seconds=1, ending="arrested"),
        row("e", score=9999, ranked=False, unranked="undo", first=True),
        row("f", mode="season", ending="season", first=True),
    ) == {
        ("All-time", "Score"): "a",
        ("Seed any", "Score"): "bcad",
        ("Seed any", "Any%"): "ab",
        ("Seed any", "Grand"): "b",
        ("Season", "Score"): "f",
        ("Unranked", "Latest"): "e",
    }


def test_of_equal_results_the_earlier_keeps_its_place():
    equals = [row(name, take=1000, seconds=60) for name in "bca"]
    assert set(standings(*equals).values()) == {"bca"}
