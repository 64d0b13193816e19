import csv
import io
import json
import os
import subprocess
from xml.etree import ElementTree

import pytest

from adventure.session import reports
from adventure.storage import boards, livesplit, table
from tests.storage.rows import row

READ_BACK = """
const { Run } = require(process.env.LIVESPLIT_CORE);
const result = Run.parseString(require("fs").readFileSync(0, "utf8"), "", false);
if (!result.parsedSuccessfully()) process.exit(1);
const run = result.unwrap(), segments = [];
for (let index = 0; index < run.len(); index++) {
  const each = run.segment(index), seconds = (time) => time.realTime().totalSeconds();
  // The library reuses one buffer for times, so each is read before the next is asked for.
  const best = seconds(each.personalBestSplitTime());
  segments.push([each.name(), best, seconds(each.bestSegmentTime())]);
}
console.log(JSON.stringify([run.categoryName(), run.attemptCount(), segments]));
"""


def attempts(seed="any"):
    course = {"seed": seed, "distance": 20}
    return [
        row("a", splits=[10, 40, 3700], seconds=3700, **course),
        row("b", splits=[20, 35, 83.45], seconds=83.45, **course),
        row("c", splits=[8], seconds=9, ending="arrested", **course),
        row("piped", splits=[1, 2, 3], seconds=3, typed=False, **course),
    ]


def test_splits_are_the_best_run_and_the_best_of_each_segment():
    run = ElementTree.fromstring(livesplit.encode(attempts(), started=7))
    assert run.findtext("AttemptCount") == "7"
    assert [
        [segment.findtext(path) for path in ("Name", "SplitTimes/*/RealTime", "BestSegmentTime/*")]
        for segment in run.iter("Segment")
    ] == [
        ["10 blocks", "00:00:20.0000000", "00:00:08.0000000"],
        ["Station", "00:00:35.0000000", "00:00:15.0000000"],
        ["Aboard", "00:01:23.4500000", "00:00:48.4500000"],
    ]


@pytest.mark.skipif(
    "LIVESPLIT_CORE" not in os.environ, reason="set LIVESPLIT_CORE to that npm package's folder"
)
def test_livesplit_reads_the_file_back():
    file = livesplit.encode(attempts("<b>&é"), started=7)
    read = subprocess.run(["node", "-e", READ_BACK], input=file, capture_output=True, check=True)
    category, started, segments = json.loads(read.stdout)
    assert (category, started) == ("Any% (<b>&é)", 7)
    assert [[name, round(best, 3), round(gold, 3)] for name, best, gold in segments] == [
        ["10 blocks", 20, 8],
        ["Station", 35, 15],
        ["Aboard", 83.45, 48.45],
    ]


@pytest.mark.parametrize(
    ("typed", "shown", "in_a_cell"),
    [
        ("[/]", "[/]", "[/]"),
        ("=1+1", "=1+1", "'=1+1"),
        ("<b>&", "<b>&", "<b>&"),
        ('a,"b"', 'a,"b"', 'a,"b"'),
        ("\x1b[2J", "\ufffd[2J", "\ufffd[2J"),
        ("a\u2028b", "a b", "a b"),
    ],
)
def test_names_and_seeds_stay_text_everywhere(typed, shown, in_a_cell):
    result = row("a", typed, name=typed, distance=10, splits=[1, 2], seconds=2)
    [line] = result.line().decode().splitlines()
    assert json.loads(line)["name"] == shown
    [cells] = csv.DictReader(io.StringIO(table.spreadsheet([result]).decode("utf-8-sig")))
    assert cells["name"] == cells["seed"] == in_a_cell
    lss = ElementTree.fromstring(livesplit.encode([result], 1))
    assert lss.findtext("CategoryName") == f"Any% ({shown})"
    assert reports.scores(boards.contests([result]))[1].startswith(f"1. {shown}: ")
