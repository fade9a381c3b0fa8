import pytest

from casino_tui.craps.bets import BETS, title
from casino_tui.craps.names import parse_bet_name
from casino_tui.errors import Refused


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (" PLACE 6 ", "place-6"),
        ("place6", "place-6"),
        ("place_six", "place-6"),
        ("don’t pass", "dont-pass"),
        ("dontpass", "dont-pass"),
        ("hop 5 2", "hop-2-5"),
        ("hop-52", "hop-2-5"),
        ("come 6 odds", "come-odds-6"),
        ("C&E", "c-and-e"),
        ("any 7", "any-seven"),
        ("yo", "eleven"),
        ("put-6", "come-6"),
        ("Put eight odds", "come-odds-8"),
        ("hardway 8", "hard-8"),
        ("big red", "any-seven"),
        ("snake eyes", "two"),
        ("lay odds", "dont-pass-odds"),
        ("DC", "dont-come"),
        ("the fire bet", "fire"),
    ],
)
def test_names_are_read_as_people_write_them(text, name):
    assert parse_bet_name(text) == name


def test_every_name_and_title_reads_back():
    assert all(parse_bet_name(name) == parse_bet_name(title(name)) == name for name in BETS)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("feild", "Did you mean field?"),
        ("place 7", "4, 5, 6, 8, 9 and 10"),
        ("place 1 0", "4, 5, 6, 8, 9 and 10"),
        ("hard-5", "4, 6, 8 and 10"),
        ("hop-0-7", "two dice"),
        ("", "names like"),
        *((other, "names like") for other in ("no 4", "6 hard", "dc odds 6", "any eleven", "place to lose 6", "yo 11")),
        ("inside", "a group"),
        ("\x1b[/]", "names like"),
        ("pass" + " " * 50 + "x", "Did you mean pass?"),
    ],
)
def test_a_wrong_name_gets_advice(text, advice):
    with pytest.raises(Refused) as refusal:
        parse_bet_name(text)
    assert advice in str(refusal.value)
    assert str(refusal.value).isprintable()
