"""The `[[rule]]` and `[ladders]` tables of a strategy file."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.craps.bets import BETS, Family
from casino_tui.document import at, one_line, text_of
from casino_tui.errors import Refused, quoted
from casino_tui.lab.craps.keys import Lines, keyed, listed, read_key, sizes, whole_number
from casino_tui.lab.craps.read_actions import ActionReader, counters_in, is_free
from casino_tui.lab.craps.read_terms import Names, TermReader
from casino_tui.lab.craps.scanner import Scanner, plain
from casino_tui.lab.craps.strategy import Action, Case, Rule, bets_made

MAX_EACH = 12
MAX_LADDERS = 20
MAX_COUNTERS = 50
MAX_TEXT = 20_000
"""The characters in all rules together, with `each` written out."""
MAX_RULE_NAME = 60

_KEYS = ("when", "do", "otherwise", "each", "name")
_EACH_NUMBER = re.compile(r"\bn\b")


class _Written(NamedTuple):
    """A rule's text, in lower case, with one action to a string."""

    when: str
    do: list[str]
    otherwise: list[str]
    each: tuple[int, ...] = ()
    name: str = ""

    def cases(self) -> "list[_Written]":
        def filled(lines: list[str], number: int) -> list[str]:
            return [_EACH_NUMBER.sub(str(number), line) for line in lines]

        cases = (_Written(filled([self.when], n)[0], filled(self.do, n), filled(self.otherwise, n)) for n in self.each)
        return list(cases) or [self]

    @property
    def counters(self) -> frozenset[str]:
        return counters_in(line for case in self.cases() for line in (*case.do, *case.otherwise))

    @property
    def text(self) -> str:
        parts = [f"for N = {', '.join(map(str, self.each))}:"] if self.each else []
        parts += [f"when {self.when},"] if self.when else []
        parts.append("; ".join(self.do) + (f", otherwise {'; '.join(self.otherwise)}" if self.otherwise else ""))
        return one_line(_EACH_NUMBER.sub("N", " ".join(parts)), MAX_TEXT)


def read_ladders(table: object) -> dict[str, tuple[int, ...]]:
    if not isinstance(table, dict) or len(table) > MAX_LADDERS:
        raise Refused(f"Under a line [ladders], write up to {MAX_LADDERS} lines like steps = [10, 20, 40].")
    ladders = {}
    for typed, amounts in table.items():
        with at(one_line(typed, MAX_RULE_NAME)):
            name = " ".join(Scanner(typed).words)
            if name in ladders or not is_free(name):
                raise Refused("That name means something else. Choose another, like steps.")
            ladders[name] = sizes(amounts)
    return ladders


def read_rules(
    entries: Sequence[dict[str, object]], ladders: dict[str, tuple[int, ...]], other_bets: set[str], lines: Lines
) -> tuple[Rule, ...]:
    """`other_bets` are those that the file's `[[bet]]` tables make."""
    written, length = [], 0
    for number, entry in enumerate(entries, 1):
        with lines.inside("rule", number):
            written.append(_written(entry))
            _check_counters(written[-1])
            length += len(written[-1].text) * (len(written[-1].each) or 1)
            if length > MAX_TEXT:
                raise Refused(f"With each written out, the rules run past {MAX_TEXT:,} characters. Shorten them.")
    counters = frozenset(name for each in written for name in each.counters) - ladders.keys()
    if len(counters) > MAX_COUNTERS:
        raise Refused(f"A strategy keeps at most {MAX_COUNTERS} counters, and this has {len(counters):,}. Use fewer.")
    rules, uses = [], []
    for number, each in enumerate(written, 1):
        uses.append(Names(ladders, counters))
        with lines.inside("rule", number):
            if bool(each.each) != any(map(_EACH_NUMBER.search, (each.when, *each.do, *each.otherwise))):
                raise Refused('each: each and N go together, as in each = [6, 8] with do = "bet place-N 12".')
            cases = tuple(_case(case, uses[-1]) for case in each.cases())
        rules.append(Rule(each.text, cases, each.name, lines.of("rule", number)))
    read = {name for names in uses for name in names.read}
    bets = other_bets | bets_made(rules)
    for number, (each, names) in enumerate(zip(written, uses, strict=True), 1):
        with lines.inside("rule", number):
            _check_slips(each, names, read, bets)
    return tuple(rules)


def _written(entry: dict[str, object]) -> _Written:
    values = keyed(entry, _KEYS)
    with at("when"):
        texts = (re.sub("^(?:if|when) ", "", plain(text_of(value))) for value in listed(values.get("when", [])))
        conditions = [text for text in texts if text]
        when = " and ".join(conditions if len(conditions) == 1 else (f"({text})" for text in conditions))
    with at("do"):
        if not (do := _actions(values.get("do", []))):
            raise Refused('The rule does nothing. Add a line like do = "bet pass 10".')
    with at("otherwise"):
        if (otherwise := _actions(values.get("otherwise", []))) and not when:
            raise Refused("It has no when to be the other side of. Add one, or use do.")
    with at("each"):
        numbers = listed(values.get("each", []))
        each = tuple(whole_number(part) for value in numbers for part in re.findall(r"[^\s,]+", text_of(value)))
        if len(each) > MAX_EACH:
            raise Refused(f"It takes at most {MAX_EACH} numbers. Write a second rule for the rest.")
    return _Written(when, do, otherwise, each, one_line(read_key(values, "name", text_of, ""), MAX_RULE_NAME))


def _check_counters(rule: _Written) -> None:
    """Before any rule is read, or one that only reads such a counter would be blamed."""
    for key, lines in (("do", rule.do), ("otherwise", rule.otherwise)):
        for name in sorted(counters_in(lines)):
            if not is_free(_EACH_NUMBER.sub("6", name) if rule.each else name):
                cause = "N stands for the numbers of each" if name == "n" else "It means something else"
                advice = "Choose another, like wins. To change a bet, use make or press."
                raise Refused(f"{key}: {quoted(name)} cannot name a counter. {cause}. {advice}")


def _actions(value: object) -> list[str]:
    parts = (plain(part) for line in listed(value) for part in re.split("[;\n]", text_of(line)))
    return [part for part in parts if part]


def _case(case: _Written, names: Names) -> Case:
    def read(key: str, lines: list[str]) -> tuple[Action, ...]:
        with at(key):
            return tuple(action for line in lines for action in ActionReader(line, names).whole_action())

    with at("when"):
        when = TermReader(case.when, names).whole_condition() if case.when else None
    return Case(when, read("do", case.do), read("otherwise", case.otherwise))


def _check_slips(rule: _Written, names: Names, read: set[str], bets: set[str]) -> None:
    """Refuse what can be read, but cannot be what was meant: a misspelt counter, "roll is two" or "take all"."""
    if unread := sorted(rule.counters - read):
        advice = f"Is it {' or '.join(sorted(read))}, misspelt?" if read else "Use it in a rule, or leave it out."
        raise Refused(f"do: Nothing reads the counter {quoted(unread[0])}. {advice}")
    for name in sorted(names.targets - bets):
        if name in BETS and BETS[name].family in (Family.PROP, Family.BONUS):
            advice = "To take every bet down, write clear." if name == "all" else "Write numbers in digits, or bet it."
            raise Refused(f"It speaks of the bet {name}, which the file never makes. {advice}")
