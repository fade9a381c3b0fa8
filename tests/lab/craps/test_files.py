import pytest

from casino_tui.document import MAX_FILE_BYTES
from casino_tui.errors import Refused
from casino_tui.lab.craps.files import find_strategy, own_folder, strategy_files
from casino_tui.lab.craps.strategy import Change, Timing, Wager
from tests.support.lab import strategy_from

PLAIN = """about = "Café press"

[[bet]]
on = "place-6"
amount = 1200
when = "point-on"
skip_point = true
after_win = "press"
"""
WAGER = Wager("place-6", (1200,), False, Timing.POINT_ON, skip_point=True, after_win=Change.PRESS)


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.encode("utf-16-le"),
        PLAIN.encode("cp1252"),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        f"```toml\n{PLAIN}```",
        PLAIN.replace('"press"', '"ｐｒｅｓｓ"'),
        PLAIN.replace("place-6", "ｐｌａｃｅ－６"),
        PLAIN.upper(),
        PLAIN.title(),
        PLAIN.replace("place-6", " place 6 ").replace("point-on", "Point On"),
        PLAIN.replace("skip_point", "skip-point").replace("after_win", "after win"),
        PLAIN.replace('"', ""),
        PLAIN.replace('= "', "= “").replace('"', "”").replace(" =", "\xa0="),
        PLAIN.replace("1200", "1,200"),
        PLAIN.replace("1200", '"$1,200"'),
        PLAIN.replace("1200", "1200.0"),
        PLAIN.replace("[[bet]]", "[bet]"),
        PLAIN.replace("[[bet]]", "[[bets]]"),
    ],
)
def test_files_read_as_people_save_them(tmp_path, content):
    strategy = strategy_from(tmp_path, content)
    assert (strategy.name, strategy.about.lower(), strategy.wagers) == ("mine", "café press", (WAGER,))


@pytest.mark.parametrize(
    ("lines", "key", "suggested"),
    [
        ('on = "plase-6"', "on", "Did you mean place-6?"),
        ('on = "pass"\namount = 1.000', "amount", "thousands or decimals"),
        ('on = "place-7"', "on", "4, 5, 6, 8, 9 and 10"),
        ('on = "come-odds-6"', "on", 'on = "come" with odds = "max"'),
        ('on = "come-6"', "on", 'on = "come".'),
        ('on = ["field", "Field"]', "on", "twice"),
        ("units = 2", "on", "Add a line"),
        ('on = "pass"\namuont = 5', "amuont", "Did you mean amount?"),
        ('on = "pass"\namount = -5', "amount", "positive whole number"),
        ('on = "pass"\namount = 1.5', "amount", "whole number"),
        ('on = "pass"\namount = true', "amount", "like 250"),
        ('on = "pass"\namount = nan', "amount", "like 250"),
        ('on = "pass"\namount = []', "amount", "[1, 3, 2, 6]"),
        ('on = "pass"\namount = {a = 1}', "amount", "one word or number"),
        ('on = "pass"\namount = 0x' + "f" * 5000, "amount", "smaller"),
        ('on = "pass"\namount = 5\nunits = 1', "amount", "units for table minimums"),
        ('on = "pass"\nunits = [1, 2]', "units", '"progress"'),
        ('on = "pass"\nafter_win = "progress"', "units", "[1, 3, 2, 6]"),
        ('on = "pass"\nafter_loss = "dubble"', "after_loss", "Did you mean double?"),
        ('on = "pass"\nwhen = "point-on"', "when", "Leave when out"),
        ('on = "pass"\nodds = 101', "odds", "from 1 to 100"),
        ('on = "field"\nodds = 2', "odds", "Put them on pass"),
        ('on = "pass"\nat_most = 2', "at_most", "come or dont-come"),
        ('on = "field"\nskip_point = true', "skip_point", "place-6"),
        ('on = "pass"\nby = 2', "by", '"press"'),
        ('on = "pass"\nunits = 3\nlimit = 2', "limit", "at least 3"),
        ('on = "pass"\nON = "come"', "on", "Keep to one"),
    ],
)
def test_a_bad_bet_is_refused_with_its_key_and_a_suggestion(tmp_path, lines, key, suggested):
    with pytest.raises(Refused) as refusal:
        strategy_from(tmp_path, f'[[bet]]\non = "hard-4"\n[[bet]]\n{lines}\n')
    message = str(refusal.value)
    assert message.startswith("mine.toml: bet 2: ")
    assert key in message
    assert suggested in message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no bets"),
        ("bet = 3", "no bets"),
        ("[[bet]\n", "line 1"),
        (bytes(range(256)), "not text"),
        ("a = " + "[" * 20_000, "deeply nested"),
        ("a" + ".a" * 30_000 + " = 1", "deeply nested"),
        ("a = " + "9" * 20_000, "too long"),
        ("#" * (MAX_FILE_BYTES + 1), "at most 64 KB"),
        (
            f"[[bet]]\non = {[f'{a}-{n}' for a in ('place', 'buy', 'lay') for n in (4, 5, 6, 8, 9, 10)]}\n"
            f"[[bet]]\non = {[f'hop-{a}-{b}' for a in (1, 2) for b in (3, 4, 5, 6)]}",
            "at most 24 bets",
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    with pytest.raises(Refused, match=cause):
        strategy_from(tmp_path, content)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("iron-kross", "Did you mean iron-cross"),
        ("gone.toml", "No such file"),
        ("x" * 5000, "Choose from"),
        ("", "Choose"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unknown_strategy_is_refused(text, cause):
    with pytest.raises(Refused, match=cause):
        find_strategy(text)


def test_names_and_descriptions_cannot_steer_the_terminal(tmp_path):
    strategy = strategy_from(tmp_path, 'name = "a\\u001b[2Jb"\nabout = "one\\ntwo"\n[[bet]]\non = "pass"')
    assert (strategy.name, strategy.about) == ("a?[2Jb", "one two")


def test_the_players_own_files_are_found_by_name():
    own_folder().mkdir(parents=True)
    strategy_from(own_folder(), PLAIN, "My System.TOML")
    assert list(strategy_files())[-1] == "my-system"
    assert find_strategy("my system").wagers == (WAGER,)
    assert find_strategy("Don't Pass Odds").name == "dont-pass-odds"


def test_two_files_whose_names_collide_are_both_listed_and_both_named():
    own_folder().mkdir(parents=True)
    for name in ("Iron Cross.toml", "iron_cross.toml"):
        strategy_from(own_folder(), PLAIN, name)
    assert [path.name for path in strategy_files().values()][-2:] == ["Iron Cross.toml", "iron_cross.toml"]
    with pytest.raises(Refused, match=r'"Iron Cross.toml" and "iron_cross.toml" .* the same name'):
        find_strategy("iron-cross")
