from adventure.reply import Entry, HomeView, Suggestion
from adventure.ui.tui.home import HomeHeader

CITIES = ("Grubnitz", "Sankt Aal", "Bad Orsp", "Murvenza", "Tolvarest", "Concordat")


def header(played, width):
    board = HomeHeader()
    board.view = HomeView(
        mode="home",
        title="The Dog and Grievance",
        suggestions=(Suggestion("set off"),),
        boor="Pat",
        bank=12_345,
        debt=2_400,
        due=600,
        history=11,
        score=10_500 * played,
        fixtures=tuple(
            Entry(city, 10_500 if n < played else None) for n, city in enumerate(CITIES)
        ),
    )
    return [line.plain for line in board.draw(width)]


def test_the_accounts_and_the_next_fixture_fit_a_small_terminal_all_season():
    for played in range(1, 6):
        accounts, card = header(played, 78)
        assert all(part in accounts for part in ("bank 12,345", "owed 2,400", "600 due"))
        assert f"next: {CITIES[played]}" in card
        assert card.count("10,500 ·") == played


def test_a_wide_terminal_names_every_city():
    assert all(city in header(3, 130)[1] for city in CITIES)
