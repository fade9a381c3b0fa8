"""What holds under random settings and random commands, legal or not."""

import copy
import random
from dataclasses import replace

import pytest

from casino_tui.casino.craps import CrapsSitting
from casino_tui.chance import Chance
from casino_tui.craps import game as craps
from casino_tui.craps.bets import BETS, GROUPS, ODDS_BEHIND, group_step
from casino_tui.craps.limits import least, most, why_locked
from casino_tui.craps.moves import Command, Move, chip_adds, legal_moves, objection
from casino_tui.craps.state import Kind
from casino_tui.errors import Refused
from casino_tui.money import COCONUT
from casino_tui.table import Phase
from casino_tui.words.craps import play as words
from tests.support.craps import random_rules

LIKELY = ["pass", "dont-pass", "come", "dont-come"]


def random_command(pick, view):
    move = pick.choice([Move.BET] * 10 + [Move.ROLL] * 5 + list(Move))
    name = pick.choice(pick.choice([LIKELY, list(BETS), [ODDS_BEHIND.get(it, it) for it in view.stakes] or LIKELY]))
    if move is Move.BET:
        chip = chip_adds(view, name, pick.choice([1, 5, 25]) * COCONUT)
        return Command(move, name, pick.choice([chip, chip, pick.randint(-2, 70) * COCONUT, 150]))
    if move is Move.MAKE or (move is Move.TAKE and pick.random() < 0.5):
        if pick.random() < 0.3:
            group = pick.choice(list(GROUPS))
            return Command(move, group, pick.randint(0, 4) * group_step(group) * COCONUT)
        return Command(move, pick.choice([name, *view.stakes]), pick.choice([0, 1, 5, 6, 10, 30, -5]) * COCONUT)
    if move in (Move.TAKE, Move.OFF, Move.ON, Move.AUTO, Move.PRESS, Move.POWER):
        return Command(move, pick.choice([name, *view.stakes, None, "inside"]))
    return Command(move)


def play(seed, layout, commands=150):
    """Each command with the game before it, and what came of it: None if it was refused."""
    pick = random.Random(seed)
    game, _ = craps.sit(random_rules(pick, layout), "Ann", pick.choice([2550, 30_000, 10**7]), Chance.seeded(seed))
    for friend in range(pick.choice([0, 0, 1, 4]) if layout == "full" else 0):
        game = craps.join(game, f"Friend {friend}", pick.choice([2550, 10**6]))
    for _ in range(commands):
        game, _ = craps.again(game)
        command = random_command(pick, game.view)
        try:
            step = craps.apply(game, command)
        except Refused:
            step = None
        yield game, command, step
        game = step[0] if step else game


def worth(view):
    return [seat.balance + seat.on_table for seat in view.seats]


@pytest.fixture(scope="module")
def steps():
    return [step for seed in range(30) for step in play(seed, "full" if seed % 5 else "pass-line")]


@pytest.fixture(scope="module")
def accepted(steps):
    return [(before, command, *step) for before, command, step in steps if step]


def test_the_sample_makes_every_move_and_every_event(accepted):
    assert {command.move for _, command, _, _ in accepted} == set(Move)
    assert {event.kind for *_, events in accepted for event in events} == set(Kind)


def test_money_changes_only_by_the_net_of_a_settled_round(accepted):
    for before, _, after, events in accepted:
        settled = [event for event in events if event.kind is Kind.SETTLED]
        assert settled in ([], list(events[-1:]))
        nets = [played.net for played in settled[0].rounds] if settled else [0] * len(after.view.seats)
        assert [now - was for now, was in zip(worth(after.view), worth(before.view), strict=True)] == nets
        assert not settled or nets[after.view.turn] == after.round.net
        assert all(seat.balance >= 0 for event in events for seat in event.view.seats)
        assert [it.balance % COCONUT for it in after.view.seats] == [it.balance % COCONUT for it in before.view.seats]


def test_no_odds_stand_without_their_flat_bet(accepted):
    for view in (event.view for *_, events in accepted for event in events):
        assert all(BETS[name].flat in (None, *view.stakes) for name in view.stakes)


def test_every_stake_is_within_its_limits(accepted):
    for view in (after.view for _, _, after, _ in accepted):
        assert all(least(view, name) <= amount <= most(view, name) for name, amount in view.bets.items())


def test_only_bets_that_the_table_offers_are_up(accepted):
    assert all(after.view.rules.offers(name) for _, _, after, _ in accepted for name in after.view.stakes)


def test_no_move_but_undo_lessens_a_contract_bet(accepted):
    for before, command, after, _ in accepted:
        if command.move not in (Move.ROLL, Move.UNDO, Move.NEXT) and before.view.full:
            locked = [name for name in before.view.stakes if why_locked(before.view, name)]
            assert all(after.view.amount(name) >= before.view.amount(name) for name in locked)


def test_undo_restores_the_game_exactly(accepted):
    for before, command, after, _ in accepted:
        if command.move not in (Move.UNDO, Move.NEXT) and len(after.view.undo) > len(before.view.undo):
            assert craps.apply(after, Command(Move.UNDO))[0] == before
        elif (
            after.view.full
            and command.move not in (Move.ROLL, Move.UNDO, Move.NEXT)
            and after.view.phase is not Phase.LEFT
        ):
            assert after == before


def test_no_command_changes_the_game_it_is_given(steps):
    for before, command, step in steps[::7]:
        kept = copy.deepcopy(before)
        if step:
            assert craps.apply(before, command) == step
        else:
            with pytest.raises(Refused, match=r"^[A-Z0-9].*[.?]$"):
                craps.apply(before, command)
        assert before == kept


def test_may_i_agrees_with_do_it(steps):
    for before, command, step in steps[::3]:
        assert (objection(before.view, command) is None) == bool(step)
        assert not step or command.move in legal_moves(before.view)


def test_leaving_costs_nothing(accepted):
    for _, _, after, _ in accepted:
        view = craps.leave(after)[0].view
        assert worth(view) == worth(after.view)
        assert view.in_play or not any(seat.stakes for seat in view.seats)


def test_a_game_survives_saving(accepted):
    for _, _, after, _ in accepted[::5]:
        assert CrapsSitting.GAME.decode(CrapsSitting.GAME.encode(after)) == after


def test_every_event_is_told_in_plain_ascii(accepted):
    for event in (event for *_, events in accepted for event in events):
        told = words.tell(event)
        assert event.kind in (Kind.PUCK, Kind.SETTLED) if told is None else told.isascii() and told.endswith(".")


def test_the_dice_do_not_depend_on_the_bets(accepted):
    for before, command, after, _ in accepted:
        if command.move is Move.ROLL:
            bare = replace(before, view=replace(before.view, stakes={}, balance=10**9))
            assert craps.apply(bare, command)[0].view.dice == after.view.dice


def test_every_pass_line_round_ends():
    game, _ = craps.sit(random_rules(random.Random(0), "pass-line"), "Ann", 10**7, Chance.seeded(0))
    for _ in range(300):
        game, _ = craps.again(game)
        for _ in range(100):
            if game.view.phase is not Phase.SETTLED:
                game, _ = craps.apply(game, Command(Move.ROLL))
        assert (game.view.phase, game.view.stakes, game.view.point) == (Phase.SETTLED, {}, None)
