from casino_tui.casino.games import BLACKJACK, CRAPS
from casino_tui.table import Phase
from casino_tui.words import visit
from casino_tui.words.farewell import farewell
from casino_tui.words.tables import table_blurb, table_name
from tests.support.blackjack import rules_of
from tests.support.casino import opened, play


def test_the_farewell_gives_each_balance_the_visit_and_what_is_waiting(home):
    with opened(home, "Ann Bob", cards="A K 9 K 7 K", dice="11 22") as casino:
        play(casino.sit(BLACKJACK), "deal; deal; stand")
        play(casino.sit(CRAPS), "roll; roll")
        assert visit.party_names(casino) == "Ann and Bob"
        assert farewell(casino)[1:] == [
            "Ann leaves with 997.50 coconuts.",
            "This visit: 1 round of blackjack, up 7.50; 1 round of craps, down 5. Best win: 7.50.",
            "A craps round is waiting at the coconut table, with 5 at stake.",
            "Bob leaves with 995 coconuts.",
            "This visit: 1 round of blackjack, down 5.",
        ]


def test_the_farewell_counts_rolls_at_a_full_table(home):
    with opened(home, dice="34 34 34 34") as casino:
        play(casino.sit(CRAPS, "strip"), "bet pass 10; roll; bet pass 10; roll; bet pass 10; roll")
        assert "This visit: 3 rolls of craps, up 30. Best win: 10." in farewell(casino)
        pass_line = casino.sit(CRAPS, "coconut")
        while pass_line.view.phase is not Phase.SETTLED:
            play(pass_line, "roll")
        assert farewell(casino)[2].startswith("This visit: 1 round and 3 rolls of craps, up ")


def test_a_table_says_whose_game_it_is():
    for table in ("coconut", "strip", "downtown"):
        blurb = table_blurb(rules_of(table))
        assert "own game" in blurb
        assert "real casinos" in blurb
    edited = rules_of("strip decks=1 peek=true")
    assert table_name(edited) == "Strip table (edited)"
    assert "1 setting changed" in table_blurb(edited)
