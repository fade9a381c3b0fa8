from casino_tui.blackjack.side_bets import SideBet
from casino_tui.words.blackjack import table as words
from tests.support.blackjack import Table


def test_the_line_under_the_table():
    played = Table("K 9 9 8")
    lines = [words.narration(played.play(step).view, (), False, False) for step in ("", "deal", "stand")]
    assert lines == [
        "Type a number to add to the bet. Enter deals.",
        "Your hand: 19 against a 9. Double, hit, stand or surrender?",
        "You win 10, and have 1,010 coconuts.",
    ]


def test_what_a_side_bet_pays_fits_above_the_prompt():
    assert max(len(words.side_bet_pays(side)) for side in SideBet) <= 78
    assert "straight flush 40" in words.side_bet_pays(SideBet.THREE_CARDS)
