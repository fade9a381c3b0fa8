"""Reading a rule's conditions and amounts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import reduce

from casino_tui.craps.bets import BETS, CRAPLESS_POINTS, WAYS
from casino_tui.craps.names import parse_bet_name
from casino_tui.errors import Refused
from casino_tui.lab.craps.scanner import Scanner, split
from casino_tui.lab.craps.targets import SETS
from casino_tui.lab.craps.terms import Condition, Figure, Operation, Operator, Reading, Rung, Term, Variable, negated
from casino_tui.settings import slip_for

MAX_DEPTH = 10

_OF_A_BET = {figure.value: figure for figure in Figure if figure.endswith((" on", " of"))}
_OF_A_BET |= {"wins on": Figure.HITS, "result on": Figure.RESULT_OF, "number of": Figure.COUNT}
_AFTER_A_BET = {
    condition.value: condition for condition in (Condition.WON, Condition.LOST, Condition.PUSHED, Condition.UP)
}
_AFTER_A_BET |= {
    "wins": Condition.WON,
    "hit": Condition.WON,
    "hits": Condition.WON,
    "loses": Condition.LOST,
    "pushes": Condition.PUSHED,
}
PHRASES: dict[str, Term] = {
    **{figure.value: Reading(figure) for figure in Figure if figure not in _OF_A_BET},
    **{condition.value: Reading(condition) for condition in Condition if condition not in _AFTER_A_BET},
    **dict.fromkeys(
        ("point is off", "point off", "point is not on", "come out", "come out roll", "coming out"),
        negated(Reading(Condition.POINT_ON)),
    ),
    "point on": Reading(Condition.POINT_ON),
    "point is set": Reading(Condition.POINT_SET),
    "point is made": Reading(Condition.POINT_MADE),
    "hits": Reading(Figure.HITS, "place"),
    "always": negated(Fraction(0)),
}
"""The words that stand by themselves."""
RESERVED = frozenset({*PHRASES, *_OF_A_BET})

_COMPARISONS: dict[str, Callable[[Term, Term], Term]] = {
    phrase: compare
    for phrases, compare in {
        "is, =, ==": lambda a, b: Operation(Operator.EQUAL, a, b),
        "is not, isnt, !=": lambda a, b: negated(Operation(Operator.EQUAL, a, b)),
        "is under, is below, is less than, is fewer than, <": lambda a, b: Operation(Operator.LESS, a, b),
        "is over, is above, is more than, is greater than, >": lambda a, b: Operation(Operator.LESS, b, a),
        "is at least, >=": lambda a, b: negated(Operation(Operator.LESS, a, b)),
        "is at most, <=": lambda a, b: negated(Operation(Operator.LESS, b, a)),
    }.items()
    for phrase in phrases.split(", ")
}
_NUMBERED = ("place", "buy", "lay", "come", "odds", "hardways", "hardway")
"""The last words of the names that stand for a bet on any number."""
_EQUALS = ("is", "=", "==")
_OR_BEYOND = {"or more": ">=", "or less": "<=", "or fewer": "<="}
_POSSIBLE: dict[Condition | Figure, tuple[int, ...]] = {Figure.POINT: CRAPLESS_POINTS, Figure.ROLL: tuple(WAYS)}
_BOUNDS = {"but at most": Operator.SMALLER, "but at least": Operator.LARGER}
_SUMS = {"+": Operator.PLUS, "plus": Operator.PLUS, "-": Operator.MINUS, "minus": Operator.MINUS}
_PRODUCTS = dict.fromkeys(("*", "x", "times"), Operator.TIMES) | dict.fromkeys(("/", "divided by"), Operator.DIVIDED)
KEYWORDS = frozenset(
    split("and or not but is isnt to from by after plus minus times x up down max unit units n start over won lost")
)


@dataclass(frozen=True, slots=True)
class Names:
    """What a file names for itself, and what its rules have been found to read."""

    ladders: Mapping[str, tuple[int, ...]]
    counters: frozenset[str]
    read: set[str] = field(default_factory=set)
    targets: set[str] = field(default_factory=set)


class TermReader(Scanner):
    def __init__(self, text: str, names: Names) -> None:
        super().__init__(text)
        self.names = names
        self._depth = 0

    def whole_condition(self) -> Term:
        condition = self._either()
        if self.peek():
            raise self.unexpected('Join conditions with "and" or "or", and put spaces around a minus.')
        return self._condition(condition)

    def amount(self) -> Term:
        return self._number(self._chain(self._sum, _BOUNDS))

    def target(self, amount_follows: bool = False) -> str:
        """With an amount to come, "come 10" is 10 on the come, and "come 10 25" is 25 on its 10."""
        found = list(self.targets())
        if not found:
            raise self._unknown_bet()
        (name, length), *shorter = found
        ends_in_number = shorter and shorter[0][1] == length - 1 and self.is_number(length - 1)
        if amount_follows and ends_in_number and not self._starts_amount(length):
            name, length = shorter[0]
        self.at += length
        self._refuse_worked_out_number()
        self.names.targets.add(name)
        return name

    def _refuse_worked_out_number(self) -> None:
        """In "place-roll" or "place point", what was meant as the bet's number would be read as an amount."""
        stem, skip = self.words[self.at - 1], self.peek() == "-"
        word, then = self.peek(skip), self.peek(skip + 1)
        is_joined = f"{stem}-{word}" in self.text and word not in (*KEYWORDS, *_AFTER_A_BET, "pushed", "")
        stands_alone = word in ("roll", "point") and then not in (*_SUMS, *_PRODUCTS, "unit", "units")
        if stem in _NUMBERED and ((is_joined and not self.is_number(skip)) or (stands_alone and not skip)):
            figure = "point" if word == "point" else "roll"
            raise Refused(
                f"A bet's number is written in digits, or as N. For the number of the {figure}, use "
                f'each = [4, 5, 6, 8, 9, 10], with when = "{figure} is N" and {stem}-N.'
            )

    def _starts_amount(self, ahead: int) -> bool:
        word = self.peek(ahead)
        return word in ("(", "max", "by") or (word[:1].isalnum() and word not in KEYWORDS)

    def _either(self) -> Term:
        term = self._both()
        while self.take("or"):
            term = Operation(Operator.OR, self._condition(term), self._condition(self._both()))
        return term

    def _both(self) -> Term:
        term = self._comparison()
        while self.take("and"):
            term = Operation(Operator.AND, self._condition(term), self._condition(self._comparison()))
        return term

    def _comparison(self) -> Term:
        if self.take("not"):
            return negated(self._condition(self._comparison()))
        left = self._chain(self._sum, _BOUNDS)
        if isinstance(left, Fraction) and self.take(*_AFTER_A_BET):
            raise Refused(f"A number is not a bet. Write it like: place-{left} won.")
        if _is_condition(left) or not (phrase := self.take(*_COMPARISONS)):
            return left
        self._refuse_run_of_numbers()
        choices = [self.amount()]
        if phrase in _EQUALS and (bound := self.take(*_OR_BEYOND)):
            return _COMPARISONS[_OR_BEYOND[bound]](left, choices[0])
        while self._another_choice():
            choices.append(self.number())
        possible = _POSSIBLE.get(left.what) if phrase in _EQUALS and isinstance(left, Reading) else None
        if possible and any(isinstance(each, Fraction) and each not in (0, *possible) for each in choices):
            raise Refused("The dice are never that. Use totals from 2 to 12, and no 7 for a point.")
        tests = [_COMPARISONS[phrase](left, each) for each in choices]
        joined = Operator.AND if phrase in ("is not", "isnt", "!=") else Operator.OR
        return reduce(lambda a, b: Operation(joined, a, b), tests)

    def _refuse_run_of_numbers(self) -> None:
        """The numbers of "point is 6/8" or "hits is 1-3" would be read as a sum."""
        low, mark, high = self.peek(), self.peek(1), self.peek(2)
        is_run = low.isdecimal() and high.isdecimal() and (mark == "-" or (mark == "/" and low != "1"))
        if is_run and int(low) < int(high) and low + mark + high in self.text:
            raise Refused(
                f'"{low}{mark}{high}" is unclear. List numbers like 4, 5 or 6, or put spaces around the {mark}.'
            )

    def _another_choice(self) -> bool:
        """As in "roll is 4, 5 or 6", but not in "roll is 4 or 5 < hits"."""
        before = self.at
        if self.take(",", "or", ", or") and self.is_number() and self.peek(1) in ("", ",", ")", "or", "and"):
            return True
        self.at = before
        return False

    def _sum(self) -> Term:
        return self._chain(lambda: self._chain(self._single, _PRODUCTS), _SUMS)

    def _chain(self, part: Callable[[], Term], operators: Mapping[str, Operator]) -> Term:
        term = part()
        # The x of "3x" that ends an amount of odds is no multiplication.
        while not (self.peek() in ("x", "times") and self.peek(1) in ("", ",")) and (word := self.take(*operators)):
            term = Operation(operators[word], self._number(term), self._number(part()))
        return term

    def _single(self) -> Term:
        if self.is_number():
            return self.number()
        if self.take("-", "minus"):
            return Operation(Operator.MINUS, Fraction(0), self._number(self._single()))
        if self.take("("):
            return self._bracketed()
        # The language's own words come first, so that "count of come" is read beside a counter called count.
        phrase = self.take(*PHRASES, *_OF_A_BET, *self.names.counters, *self.names.ladders)
        if phrase in PHRASES:
            return PHRASES[phrase]
        if phrase in _OF_A_BET:
            return Reading(_OF_A_BET[phrase], self.target())
        if phrase:
            return self._own(phrase)
        if not any(self.targets()):
            raise self._unknown_word()
        return self._about_a_bet(self.target())

    def _bracketed(self) -> Term:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise Refused(f"Brackets go at most {MAX_DEPTH} deep. Work part of it out in a counter.")
        term = self._either()
        self.expect([")"], "(hits + 1) * 6")
        self._depth -= 1
        return term

    def _own(self, name: str) -> Term:
        self.names.read.add(name)
        if name not in self.names.ladders:
            return Variable(name)
        return Rung(self.names.ladders[name], self._number(self._single()) if self.take("after") else Variable(name))

    def _about_a_bet(self, target: str) -> Term:
        if self.take("is not up", "is down"):
            return negated(Reading(Condition.UP, target))
        phrase = self.take(*_AFTER_A_BET)
        return Reading(_AFTER_A_BET[phrase] if phrase else Figure.STAKE, target)

    def _condition(self, term: Term) -> Term:
        if not _is_condition(term):
            raise Refused('A number is not a condition. Compare it, as in "hits is 2" or "place-6 is up".')
        return term

    def _number(self, term: Term) -> Term:
        if _is_condition(term):
            raise Refused("A condition is not a number. Put it in when, and the amount in do.")
        return term

    def _unknown_word(self) -> Refused:
        if self.peek() in ("bankroll", "balance", "money"):
            return self.unexpected("Use in hand, or total profit.")
        known = [*PHRASES, *_OF_A_BET, *self.names.counters, *self.names.ladders, *SETS, *BETS]
        for length in (3, 2, 1):
            typed = " ".join(self.words[self.at : self.at + length])
            if typed not in KEYWORDS and (meant := slip_for(typed, known)):
                return self.unexpected(f"Did you mean {meant}?")
        return self.unexpected("Use a number, a bet, a word like hits, point or profit, or a counter that a rule sets.")

    def _unknown_bet(self) -> Refused:
        if self.is_number():
            return self.unexpected("Name the bet first, and then the amount: bet pass 10, or bet place-6 12.")
        two_words = self.peek() in ("dont", "any", "horn") or (self.is_number(1) and self.is_number(2))
        if self.peek():
            parse_bet_name(" ".join(self.words[self.at : self.at + (2 if two_words else 1)]))
        return self.unexpected("Name a bet, like place-6.")


def _is_condition(term: Term) -> bool:
    if isinstance(term, Operation):
        return term.operator in (Operator.LESS, Operator.EQUAL, Operator.AND, Operator.OR)
    return isinstance(term, Reading) and isinstance(term.what, Condition)
