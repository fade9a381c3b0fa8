import hashlib
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from casino_tui.blackjack.cards import DECK
from casino_tui.chance import Chance


def draws(use, count, seed=1):
    chance, found = Chance.seeded(seed), []
    for _ in range(count):
        result, chance = use(chance)
        found.append(result)
    return found


def assert_uniform(results, kinds):
    """Chi-squared within four standard deviations of its mean."""
    counts = Counter(results)
    expected = counts.total() / kinds
    assert len(counts) == kinds
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    assert abs(chi_squared - (kinds - 1)) < 4 * (2 * (kinds - 1)) ** 0.5


def test_dice_are_uniform_and_one_roll_tells_nothing_of_the_next():
    rolls = draws(Chance.roll, 26_000)
    assert {face for roll in rolls for face in roll} == {1, 2, 3, 4, 5, 6}
    assert_uniform(rolls, 36)
    assert_uniform(pairwise(rolls), 36 * 36)


def test_every_order_of_a_shuffle_is_as_likely():
    assert_uniform(map(tuple, draws(lambda chance: chance.shuffle("abcde"), 12_000)), 120)


def test_every_card_is_as_likely_in_every_place():
    decks = draws(lambda chance: chance.shuffle(DECK), 1_500)
    assert_uniform((placed for deck in decks for placed in enumerate(deck)), 52 * 52)


def test_a_seed_repeats_and_no_two_seeds_agree():
    runs = [tuple(draws(Chance.roll, 20, seed)) for seed in (0, 1, -1, 2**64 + 1, 1)]
    assert runs[1] == runs[-1]
    assert len(set(runs)) == 4


def test_a_fresh_key_is_256_bits_from_the_system_and_all_of_them_count(monkeypatch):
    monkeypatch.setattr("os.urandom", bytes)
    assert Chance.fresh().key == bytes(32)
    keys = [(1 << bit).to_bytes(32) for bit in range(256)]
    assert len({tuple(Chance(key).shuffle(DECK)[0]) for key in keys}) == 256


def test_given_dice_come_first_and_use_up_no_chance():
    first, chance = replace(Chance.seeded(1), dice=((3, 4), (6, 6))).roll()
    second, chance = chance.roll()
    assert (first, second, chance) == ((3, 4), (6, 6), Chance.seeded(1))


def test_a_seed_keeps_the_cards_and_dice_that_it_gave_in_version_1_0():
    chance, found = Chance.seeded(1), []
    assert "".join(chance.shuffle("abcdefghijklmnop")[0]) == "ceamlpkdjbghoinf"
    for size in range(420):
        order, chance = chance.shuffle(range(size))
        dice, chance = chance.roll()
        found.append((order, dice))
    assert hashlib.sha256(repr(found).encode()).hexdigest()[:16] == "331dc2e0562e33b5"
