"""What the words of a rule mean, roll by roll, at the real table."""

import errno
import os
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

from casino_tui.craps.moves import Command, Move
from casino_tui.craps.rolls import parse_list
from casino_tui.craps.rules import STRIP
from casino_tui.errors import Refused
from casino_tui.lab.craps.felt_file import felt_as_file, save_felt
from casino_tui.lab.craps.files import find_strategy, own_folder, parse_strategy
from casino_tui.lab.craps.player import Player
from casino_tui.lab.craps.program import program_for
from casino_tui.lab.craps.visit import trace
from casino_tui.money import COCONUT
from casino_tui.words.lab.systems import system_notes
from tests.support.craps import Table, rules_of
from tests.support.lab import random_rule_file


def system(rules, top=""):
    """Rules between bars, each as "condition: actions", with a list for `each` in front."""
    tables = []
    for rule in rules.split("|"):
        each, _, rule = rule.rpartition("]")
        when, _, do = rule.rpartition(":")
        tables.append(f'[[rule]]\nwhen = "{when}"\ndo = "{do}"\n' + (f"each = {each}]\n" if each else ""))
    return parse_strategy("\n".join([top, *tables]), "mine")


def felts(strategy, dice, table="strip", balance=None):
    """The felt before each roll, and after the last."""
    played = trace(strategy, rules_of(table), parse_list(f"{dice} 11").dice, balance and balance * COCONUT)
    bets = (sorted(roll.played.bets.items()) for roll in played.rolls)
    return [" ".join(f"{name}={amount // COCONUT}" for name, amount in felt) for felt in bets]


@pytest.mark.parametrize(
    ("amount", "dice", "value"),
    [
        ("2 + 3 * 4 - 6 / 2", "", 11),
        ("(2 plus 3) times 4", "", 20),
        ("1.5 x 6", "", 9),
        ("7 / 2", "", 4),
        ("5 / 0 + 1", "", 1),
        ("1,000 but at most 30 but at least 40", "", 40),
        ("-1,000,000,000 * 1,000,000,000 * 1,000,000,000 but at least 3", "", 3),
        ("point * 100 + roll", "22 56", 411),
        ("rolls", "22 34 34 11 22", 3),
        ("points", "22 22 34 33 33 55", 2),
        ("hits * 10 + hits on field", "22 33 33 45 34 22 33 12", 12),
        ("losses on field", "22 33 12 23", 2),
        ("count of place + place-6 + minimum", "", 23),
        ("last bet on field + result of field", "66", 30),
        ("steps after rolls", "22", 20),
        ("steps after rolls", "22 11 11 11", 30),
    ],
)
def test_an_amount(amount, dice, value):
    strategy = system(f"bet field 10; bet place-6 12; make hop-5-5 0 + {amount}", "[ladders]\nsteps = [10, 20, 30]")
    assert f"hop-5-5={value} " in felts(strategy, dice)[-1]


def test_the_money_that_a_rule_can_read():
    amounts = ["100 + profit", "100 + last profit", "100 + total profit", "100 + result", "in hand / 10", "on table"]
    bets = "; ".join(f"bet hard-{n} {amount}" for n, amount in zip((4, 6, 8, 10), amounts, strict=False))
    strategy = system(f"bet field 10 | roll is 12: bet two {amounts[4]}; bet three {amounts[5]}; {bets}")
    felt = felts(strategy, "33 34 12 66", balance=1000)[-1]
    assert felt == "field=10 hard-10=120 hard-4=130 hard-6=80 hard-8=110 three=110 two=100"


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("first roll", "10000000"),
        ("new shooter", "10000001"),
        ("seven out", "00000001"),
        ("come-out", "11100101"),
        ("The point is ON", "00011010"),
        ("if come-out roll", "11100101"),
        ("roll is 7 or more", "01100001"),
        ("roll is greater than 7", "00100000"),
        ("point set", "00010010"),
        ("point made", "00000100"),
        ("roll is hard", "00110000"),
        ("point is 4 or 10", "00011000"),
        ("roll is not 4, 7, or 12", "10001010"),
        ("roll is 4 or 10 < roll", "00110100"),
        ("not (roll > 5 and roll is at most 7) and rolls >= 2", "00110110"),
        ("dont-pass won", "00000001"),
        ("don't pass lost", "01000100"),
        ("dont-pass pushed", "00100000"),
        ("dont pass is up", "00011010"),
        ("dont-pass is not up or rolls is under 4 and point is on", "11110101"),
    ],
)
def test_a_condition(condition, holds):
    strategy = system(f"{condition}: bet field 10 | bet dont-pass 10")
    assert "".join(str(int("field" in felt)) for felt in felts(strategy, "34 66 22 15 13 23 16")) == holds


@pytest.mark.parametrize(
    ("rules", "dice", "felt"),
    [
        ("make place 6 30; take place 6 12; press place-6 by 6", "", "place-6=24"),
        ("make place-6 10; bet place-6 60; make place-8 10 + 0", "", "place-6=10 place-8=12"),
        ("bet place-6 12; press place; press place-8 by 12", "", "place-6=24"),
        ("make inside 2 units; take place-5; take down place-9", "", "place-6=24 place-8=24"),
        ("make inside 44; make inside inside + 22; only place 6, field 10", "", "field=10 place-6=18"),
        ("power place-6; bet place-6 12", "22 33", "place-6=30"),
        ("power field; bet field 10", "12 66", "field=60"),
        ("make field 9,000; make place-6 6000 + 0", "", "field=5000 place-6=4998"),
        ("bet pass 10; bet field 10 | point is on: clear", "22", "pass=10"),
        ("bet pass 10; bet come 10; max-odds", "22 33", "come=10 come-6=10 come-odds-6=50 pass=10 pass-odds=30"),
        ("bet dont-pass 10; make dont-pass-odds 2x", "22", "dont-pass=10 dont-pass-odds=40"),
        ("bet dont-come 10; take dont-come-6", "22 33", "dont-come=10"),
        ("first roll: bet place-6 12; bet hard-6 5; off; bet hard-8 5", "22 34", "hard-6=5 place-6=12"),
        ("first roll: bet place-6 12; bet place-8 12; on place-6", "34", "place-8=12"),
        ("bet fire 1; bet all 2 | rolls is 1: bet small 1; take all", "22", "all=2 fire=1"),
        ("[6, 8] add N to my sum | bet field my-sum", "22", "field=28"),
        ("subtract 1 from debt; bet field 20 + debt", "22", "field=18"),
    ],
)
def test_an_action(rules, dice, felt):
    assert felts(system(rules), dice)[-1] == felt


@pytest.mark.parametrize(("name", "usual"), [("put-6", "come-6"), ("hardway-8", "hard-8")])
def test_a_rule_knows_the_names_that_the_table_does(name, usual):
    first, second = (parse_strategy(f'[[rule]]\ndo = "bet {each} 10"', "mine").rules[0] for each in (name, usual))
    assert first.cases == second.cases


def test_a_place_bet_moves_off_a_come_point():
    strategy = system(
        "count of come is 0: bet come 10 | [6, 8, 5, 9] come-N is up: take place-N"
        "| [6, 8, 5, 9] point is on and come-N is not up and count of place is under 2: bet place-N 1 unit"
    )
    assert felts(strategy, "22 33")[1:] == ["come=10 place-6=12 place-8=12", "come-6=10 place-5=10 place-8=12"]


def test_a_hedge_stops_once_it_loses():
    strategy = system("point is off and losses on any-craps is 0: bet any-craps 2")
    assert [bool(felt) for felt in felts(strategy, "11 56 34 22 34")] == [True, True, False, False, False, True]


@pytest.mark.parametrize(
    ("name", "dice", "stakes"),
    [
        ("inside-regression", "22 33 34", [0, 110, 44, 0]),
        ("squeeze-play", "22 33 33 33 33", [0, 66, 86, 108, 64, 64]),
        ("five-count", "34 22 11 11 11 56 33", [0, 0, 0, 0, 0, 0, 0, 24]),
        ("triple-lux", "22 33 33 44 33 33", [0, 24, 42, 78, 96, 174, 174]),
        ("hammerlock", "22 33 23 22", [20, 128, 124, 80, 20]),
        ("move-59", "33 33 22", [10, 32, 10, 34]),
        ("risk-24", "22 23 34 33", [20, 34, 34, 20, 10]),
        ("fibonacci", "34 34 34 66 11 11", [10, 20, 30, 50, 50, 20, 10]),
        ("oscars-grind", "34 34 34 11 11 11", [10, 10, 10, 10, 20, 10, 10]),
        ("shooter-ladder", "34 22 34 66 22 22 22 34 11 22 34", [10, 0, 0, 20, 20, 20, 0, 0, 40, 0, 0, 10]),
    ],
)
def test_what_a_built_in_system_has_on_the_felt(name, dice, stakes):
    played = trace(find_strategy(name), STRIP, parse_list(f"{dice} 11").dice)
    assert [sum(roll.played.bets.values()) // COCONUT for roll in played.rolls] == stakes


@pytest.mark.parametrize(
    ("name", "minimum", "felt"),
    [
        ("inside-regression", 5, "place-5=15 place-6=18 place-8=18 place-9=15"),
        ("hammerlock", 15, "dont-pass=15 dont-pass-odds=90 pass=15 place-6=36 place-8=36"),
        ("risk-24", 25, "pass=25 place-6=30 place-8=30"),
    ],
)
def test_amounts_are_scaled_to_the_table_and_rounded_up(name, minimum, felt):
    assert felts(find_strategy(name), "22", f"strip min_bet={minimum}")[-1] == felt


def test_a_bet_that_cannot_be_paid_for_is_skipped_and_a_bare_felt_ends_the_visit():
    assert felts(find_strategy("inside-regression"), "22 34 22 11", balance=60) == ["", "place-5=25 place-6=30"]


@pytest.mark.parametrize(
    ("lines", "line", "told"),
    [
        ('when = "hitz is 2"\ndo = "clear"', 5, "when: .*Did you mean hits"),
        ('when = "point is of"\ndo = "clear"', 5, "when: .*not understood"),
        ('when = "point is 6/8"\ndo = "clear"', 5, '"6/8" is unclear'),
        ('when = "hits is not 1-3"\ndo = "clear"', 5, '"1-3" is unclear'),
        ('do = "press place-6 to 30"', 5, "Use a number"),
        ('when = "hits"\ndo = "clear"', 5, "not a condition"),
        ('when = "hits is"\ndo = "clear"', 5, "ends too soon"),
        ('when = "hits is two"\ndo = "clear"', 4, "in digits"),
        ('when = "profit-minimum > 0"\ndo = "clear"', 5, "spaces around a minus"),
        (f'when = "{"(" * 11}hits{")" * 11} > 0"\ndo = "clear"', 5, "10 deep"),
        (f'when = "hits > {"1 + " * 80}1"\ndo = "clear"', 5, "300 characters"),
        ('when = "__import__(1)"\ndo = "clear"', 5, "not understood"),
        ('when = "hits > 1"\ndo = "mkae inside 44"', 6, "Did you mean make"),
        ('do = "make insde 44"', 5, "Did you mean inside"),
        ('do = "make place-7 12"', 5, "4, 5, 6, 8, 9 and 10"),
        ('do = "make inside 45"', 5, "the nearest is 44"),
        ('do = "make place-6"', 5, "amount is missing"),
        ('do = "make field 1.500"', 5, "thousands or decimals"),
        ('do = "make field 2x"', 5, "Only odds"),
        ('do = "bet field 10 and bet come 10"', 5, "semicolon"),
        ('do = "take place-point"', 5, "point is N"),
        ('do = "regress inside 44"', 5, "Use make"),
        ('do = "clear"\nrisk = 5', 6, "top of the file"),
        ('do = "bet 10 on pass"', 5, "bet pass 10"),
        ('do = "bet pass -10"', 5, "use take"),
        ('then = "hardways off"', 5, "off hardways"),
        ('when = "6 won"\ndo = "clear"', 5, "place-6 won"),
        ('when = "point is 6 or 7"\ndo = "clear"', 5, "never that"),
        ('each = "6,7"\ndo = "bet place-N 12"', 6, "The numbers for place"),
        ('do = "take all"', 4, "write clear"),
        ('do = "off field"', 5, "cannot be called"),
        ('do = "set hits to 0"', 5, "cannot name a counter"),
        ('do = "set n to 0; bet field n"', 5, '"n" cannot name a counter. N stands for'),
        ('when = "x is 2"\ndo = "add 1 to x"', 6, '"x" cannot name a counter'),
        ('each = [6]\ndo = "add 1 to N"', 6, '"n" cannot name a counter'),
        ('do = "add 6 to place-6"', 5, "use make or press"),
        ('do = "press place-roll"', 5, "roll is N"),
        ('do = "press place roll by 6"', 5, "roll is N"),
        ('do = "take come-odds-roll"', 5, "roll is N"),
        ('do = "set last to roll; press buy-last"', 5, "in digits, or as N"),
        ('do = "press place - roll"', 5, "in digits, or as N"),
        ('do = "press place-(roll)"', 5, "in digits, or as N"),
        ('when = "place-point is up"\ndo = "clear"', 5, "point is N"),
        ('do = "add 1 to cuont; set count to 0; bet field count"', 5, "Is it count, misspelt"),
        ('do = "step fib up"', 5, "no ladder"),
        ('do = "bet place-N 12"', 4, "each and N"),
        ('wehn = "hits > 1"\ndo = "clear"', 5, "Did you mean when"),
        ('when = "hits > 1"', 4, "does nothing"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_refused_with_its_line_its_cause_and_a_suggestion(lines, line, told):
    with pytest.raises(Refused, match=f"^rule 2: .*{told}.* See line {line}.$"):
        parse_strategy(f'[[rule]]\ndo = "bet pass 10"\n\n[[rule]]\n{lines}', "mine")


@pytest.mark.parametrize(
    ("rules", "table", "told"),
    [
        ("bet place-6 6", "strip", "rule 1 on line 2.*at least 10.*minimum = 5"),
        ("bet come-6 10", "strip", "only by travelling"),
        ("bet horn 5", "strip", "multiple of 4"),
        ("bet dont-pass 10", "strip crapless=true", "no don't side"),
        ("bet field 10", "coconut", "full layout"),
        ("|".join(["[4, 5, 6, 8, 9, 10] press buy by N"] * 59 + ["bet buy 20"]), "strip", "5,000 steps"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_does_not_fit_the_table_is_refused(rules, table, told):
    with pytest.raises(Refused, match=told):
        program_for(system(rules), rules_of(table))


@pytest.mark.parametrize(
    ("last_line", "told"), [('do = "clear"', '"do" is given twice.*line 3'), ('when = "hits', "line 3")]
)
def test_a_mistake_on_the_last_line_has_its_number(last_line, told):
    with pytest.raises(Refused, match=told):
        parse_strategy(f'[[rule]]\ndo = "bet pass 10"\n{last_line}', "mine")


def test_a_plain_amount_that_rounds_down_is_warned_of():
    assert system_notes(system("bet place-6 10"), STRIP, 1)[1:] == [
        "Wins of 10 on place-6 round down: 12 pays in full."
    ]


def test_a_file_past_a_limit_is_refused():
    with pytest.raises(Refused, match="at most 60 rules"):
        system("|".join(["clear"] * 61))
    with pytest.raises(Refused, match="50 counters"):
        system("".join(f"set a{number} to 1;" for number in range(1000)))
    with pytest.raises(Refused, match="20,000 characters"):
        system(f"[4, 5, 6, 8, 9, 10] {'take place-N;' * 300}")


def test_any_text_gives_a_program_or_a_refusal():
    pick, read = random.Random(1), 0
    for _ in range(250):
        words = random_rule_file(pick, rules=1).split(" ")
        for _ in range(pick.randrange(3)):
            words[pick.randrange(len(words))] = pick.choice([*words, *"()-,.;x&²é\0", "", "9" * 30, "hop", "max"])
        with suppress(Refused):
            read += bool(program_for(parse_strategy(" ".join(words), "mine"), STRIP).instructions)
    assert 60 < read < 250


def test_orders_name_their_rule_and_hold_until_the_next_roll():
    table, player = Table(), Player(system("point is on: bet place-6 12; press place-6 by 6"), STRIP)
    player.saw(table.play("22").events)
    orders = player.before_roll(table.view).orders
    assert [order.command for order in orders] == [Command(Move.MAKE, "place-6", amount) for amount in (1200, 1800)]
    assert orders[0].rule == "rule 1: when point is on, bet place-6 12; press place-6 by 6"
    assert player.before_roll(table.play("make place-6 18").view).orders == orders


def test_the_felt_saved_as_a_file_makes_the_same_bets():
    table = Table("bet pass 10; bet fire 1; 22; bet pass-odds 20; bet come 15; 33; max-odds come-6; bet place-8 10; on")
    paths = [save_felt(table.view, "Hammerlock!") for _ in range(2)]
    assert [path.name for path in paths] == ["hammerlock-2.toml", "hammerlock-3.toml"]
    stakes = trace(find_strategy("hammerlock-2"), STRIP, parse_list("22 33 11").dice).rolls[-1].played.stakes
    assert {name: (it.amount, it.call) for name, it in stakes.items()} == {
        name: (it.amount, it.call) for name, it in table.view.stakes.items()
    }
    with pytest.raises(Refused, match="nothing on the felt"):
        felt_as_file(Table().view)


def test_a_felt_that_cannot_be_saved_leaves_no_file(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refused, match="No space left"):
        save_felt(Table("bet pass 10").view, "mine")
    assert not list(own_folder().iterdir())


@pytest.mark.parametrize("rule", ["", '[[rule]]\ndo = "off hardways"'])
@pytest.mark.parametrize(
    ("minimum", "amounts"), [(5, [6, 12, 18]), (10, [12, 24, 36]), (25, [30, 60, 90]), (7, [12, 24, 30])]
)
def test_the_minimum_scales_the_amounts_of_a_bet(rule, minimum, amounts):
    text = f'minimum = 5\n[[bet]]\non = "place-6"\namount = 6\nafter_win = "press"\nby = 6\nlimit = 18\n{rule}'
    (bet,) = program_for(parse_strategy(text, "mine"), rules_of(f"strip min_bet={minimum}")).progressions
    assert [amount // 100 for amount in bet.amounts] == amounts


def test_every_file_in_the_manual_plays_and_every_rule_of_it_fires():
    manual = (Path(__file__).parents[3] / "docs" / "systems.md").read_text("utf-8")
    examples = re.findall("```toml\n(.*?)```", manual, re.DOTALL)
    assert len(examples) >= 5
    for strategy in (parse_strategy(example, "example") for example in examples):
        played = trace(strategy, STRIP, parse_list("34 12 22 33 44 23 22 33 45 34 11").dice)
        assert played.fired == 2 ** len(strategy.labels) - 1
