import shutil
import time
from datetime import date

import pytest

from adventure.session import Library, StorageError
from tests.session.support import autosave, begun, finish, move, send, state

pytestmark = pytest.mark.usefixtures("clocks")
TODAY = date(2031, 3, 14)


def test_everyone_gets_one_city_of_60_to_90_blocks_with_the_twist_announced(tmp_path, library):
    mine, yours = library.daily(), Library(tmp_path).daily()
    assert state(mine) == state(yours)
    assert library.twist(TODAY)[0] in " ".join(each.text for each in mine.start().passages)
    lengths = {library.daily(date(2031, 2, day)).view.blocks for day in range(1, 29)}
    assert lengths == {60, 70, 80, 90}


@pytest.mark.parametrize("zone", ["XXX-14", "XXX12", "EST5EDT,M3.2.0,M11.1.0"])
@pytest.mark.parametrize("instant", ["2031-03-09T00:30:00Z", "2031-03-09T23:30:00Z"])
def test_the_day_is_the_same_in_every_time_zone(library, clocks, monkeypatch, zone, instant):
    clocks.set(instant)
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        seed = library.daily().seed
    time.tzset()
    assert seed == "Daily 2031-03-09"


def test_a_run_over_midnight_is_scored_for_the_day_it_began(library, clocks):
    clocks.set("2031-03-14T23:59:59Z")
    assert library.diary().seconds_to_next == 1
    begun(library.daily()).close()
    clocks.wait(600)
    finish(begun(library.daily(TODAY)))
    assert [(row.day, row.ranked) for row in library.rows()] == [(TODAY, True)]
    assert library.diary().state == "open"
    assert library.daily().start().ranked


def test_a_killed_daily_resumes_and_there_is_only_ever_one_ranked_row(library):
    first = begun(library.daily())
    move(first)
    assert library.diary().state == "begun"
    again = begun(library.daily())
    assert state(again) == state(first)
    ending = finish(again).ending
    assert not finish(begun(library.daily())).ranked
    assert [row.ranked for row in library.rows()] == [True, False]
    assert library.diary().days[TODAY][:3] == (first.run.run_id, ending.kind, ending.score)


def test_deleting_the_save_does_not_buy_a_second_attempt(library):
    begun(library.daily())
    shutil.rmtree(library.folder.saves)
    assert not library.daily().start().ranked


def test_restarting_gives_the_attempt_up_after_asking(library):
    session = begun(library.daily())
    given_up = session.run.run_id
    assert send(session, "restart").ranked
    assert not send(session, "yes").ranked
    assert not library.load(given_up).start().ranked
    assert library.diary().state == "done"


def test_the_past_is_practice_and_the_future_is_refused(library):
    assert not library.daily(date(2031, 3, 13)).start().ranked
    assert library.diary().days == {}
    for look in (library.daily, library.twist):
        with pytest.raises(StorageError, match="not out yet"):
            look(date(2031, 3, 15))


def test_today_cannot_be_scouted(library, tmp_path):
    friend = begun(Library(tmp_path).daily())
    assert state(library.new(seed=friend.seed))["seed"] != state(friend)["seed"]
    unsaved = Library(library.folder.root, saving=False)
    ways = [
        unsaved.daily,
        lambda: library.load(autosave(friend)),
        lambda: library.replay(autosave(friend)),
    ]

    def refused(way):
        with pytest.raises(StorageError, match="ranked attempt"):
            way()

    for way in ways:
        refused(way)
    mine = begun(library.daily())
    for way in (*ways, lambda: unsaved.load(autosave(mine))):
        refused(way)
    finish(mine)
    assert all(way() for way in ways)


def test_a_streak_lasts_until_a_whole_day_is_missed(library, clocks):
    streaks = []
    for plays in (True, True, False, True):
        streaks.append(library.diary().streak)
        if plays:
            begun(library.daily())
        clocks.wait(86_400)
    assert streaks == [0, 1, 2, 0]
    assert library.diary().streak == 1


def test_the_card_is_kept_is_short_and_gives_nothing_away(library):
    session = begun(library.daily())
    reply = finish(session)
    card = session.result().card
    assert card == library.card(TODAY)
    assert card.startswith("Boors daily, 14 March 2031")
    assert card.isascii()
    assert len(card) < 200
    secrets = [reply.view.city, *(entry.label for entry in reply.ending.haul + reply.ending.tales)]
    assert not [secret for secret in secrets if secret in card]
