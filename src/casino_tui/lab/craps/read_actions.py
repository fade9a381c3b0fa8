"""Reading what a rule does."""

from collections.abc import Iterable
from fractions import Fraction

from casino_tui.craps.bets import BETS, GROUPS, ODDS_BEHIND, group_step
from casino_tui.craps.rules import MAX_ODDS
from casino_tui.craps.view import Call
from casino_tui.errors import Refused, quoted
from casino_tui.lab.craps.read_terms import KEYWORDS, RESERVED, TermReader
from casino_tui.lab.craps.scanner import MAX_CHARACTERS, Scanner, split
from casino_tui.lab.craps.strategy import Action, CallBets, Clear, Measure, Resize, SetCounter, Verb
from casino_tui.lab.craps.targets import SETS, spots_of
from casino_tui.lab.craps.terms import Operation, Operator, Term, Variable
from casino_tui.settings import suggestion

_COUNTING = ("set", "add", "subtract", "reset", "step")
_VERBS = (*Verb, "only", "clear", "max-odds", *Call, *_COUNTING)
_INSTEAD = {
    **dict.fromkeys(("place", "buy", "lay"), "Begin with bet or make, as in: bet place-6 12."),
    **dict.fromkeys(("stop", "quit", "leave"), "Use clear, and give the rules that bet a condition."),
    "remove": "Use take, as in: take place-6.",
    "double": "Use press, as in: press place-6.",
    "regress": "Use make, as in: make inside 44.",
    "parlay": "Use power, as in: power field.",
}
_ALL_ODDS = ("pass-odds", "dont-pass-odds", "come-odds", "dont-come-odds")


def counters_in(lines: Iterable[str]) -> frozenset[str]:
    """The names that these actions set, add to or subtract from."""
    names = set()
    for verb, *words in filter(None, (split(line) for line in lines if len(line) <= MAX_CHARACTERS)):
        joint = "from" if verb == "subtract" else "to"
        if verb in ("set", "add", "subtract") and joint in words:
            cut = words.index(joint)
            names.add(" ".join(words[:cut] if verb == "set" else words[cut + 1 :]))
    return frozenset(names)


def is_free(name: str) -> bool:
    """Whether a counter or a ladder may be called this."""
    scanner = Scanner(name)
    is_a_bet = any(length == len(scanner.words) for _, length in scanner.targets())
    taken = name in RESERVED or is_a_bet or KEYWORDS.intersection(scanner.words)
    return name[:1].isalpha() and not taken


class ActionReader(TermReader):
    def whole_action(self) -> list[Action]:
        if not (verb := self.take(*_VERBS)):
            advice = _INSTEAD.get(self.peek()) or suggestion(self.peek(), _VERBS)
            if self.words[-1:] in (("off",), ("on",)) and any(self.targets()):
                advice = f"Put the call first, as in: {self.words[-1]} hardways."
            raise Refused(f"{quoted(self.peek())} is not something to do. {advice}")
        actions = self._action(verb)
        if self.peek():
            raise self.unexpected("Give one bet and one amount, and put a semicolon before the next thing to do.")
        return actions

    def _action(self, verb: str) -> list[Action]:
        if verb in _COUNTING:
            return [self._step() if verb == "step" else self._count(verb)]
        if verb in tuple(Call):
            return [self._call(Call(verb))]
        if verb == "clear":
            return [Clear()]
        if verb == "only":
            return self._only()
        if verb == "max-odds":
            targets = [self._odds_behind(self.target())] if self.peek() else _ALL_ODDS
            return [Resize(Verb.MAKE, target, Fraction(MAX_ODDS), Measure.TIMES_FLAT) for target in targets]
        return [self._resize(Verb(verb))]

    def _resize(self, verb: Verb) -> Resize:
        if verb is Verb.TAKE:
            self.take("down")
        needs_amount = verb in (Verb.BET, Verb.MAKE)
        target = self.target(needs_amount or self.words[-1] in ("unit", "units"))
        if verb is Verb.POWER or (verb is Verb.TAKE and self.take("down")) or not (needs_amount or self.peek()):
            return Resize(verb, target)
        if target in SETS and self.peek() == "-" and not self.is_number(1):
            raise self.unexpected("A bet's number is written in digits, or as N. An amount is never below 0.")
        if verb is Verb.PRESS:
            self.take("by")
        return self._sized(verb, target)

    def _sized(self, verb: Verb, target: str) -> Resize:
        if not self.peek():
            example = 2 * group_step(target) if target in GROUPS else 12
            raise Refused(f"The amount is missing. Write it like: {verb} {target} {example}.")
        if self.peek() == "point" and self.peek(1) not in ("*", "x", "times", "+", "-", "/"):
            raise Refused(f'To name the point, use each, with when = "point is N" and {verb} {target}-N.')
        if self.peek() == "-" and self.is_number(1) and self.peek(2) in ("", ","):
            raise Refused("An amount is never below 0. To take a bet down, use take.")
        if self.take("max"):
            amount: Term = Fraction(MAX_ODDS)
            measure = Measure.TIMES_FLAT
        else:
            amount, word = self.amount(), self.take("x", "times", "unit", "units")
            measure = Measure.TIMES_FLAT if word in ("x", "times") else Measure.UNITS if word else Measure.COCONUTS
        if measure is Measure.TIMES_FLAT and not (BETS[spots_of(target)[0]].flat and verb in (Verb.BET, Verb.MAKE)):
            raise Refused("Only odds are bet or made by a multiple. Write it like: make pass-odds 2x.")
        if isinstance(amount, Fraction) and measure is not Measure.UNITS:
            if amount.denominator > 1:
                raise Refused(f"{float(amount):g} is not a whole number. Round it.")
            if target in GROUPS and amount % (step := group_step(target)):
                nearest = max(round(amount / step), 1) * step
                raise Refused(f"{target.capitalize()} goes in {step}s: the nearest is {nearest}.")
        return Resize(verb, target, amount, measure)

    def _only(self) -> list[Action]:
        kept: list[str] = []
        sized = []
        while not kept or self.take(","):
            kept.append(self.target(amount_follows=self._ends_in_amount()))
            if self.peek() not in ("", ","):
                sized.append(self._sized(Verb.MAKE, kept[-1]))
        return [Clear(tuple(kept)), *sized]

    def _ends_in_amount(self) -> bool:
        """In a layout "come 10" has an amount, while "place 6" is a bet that stays as it is."""
        return self.peek() != "place" or self.peek(2) not in ("", ",")

    def _odds_behind(self, target: str) -> str:
        odds = ODDS_BEHIND.get(target, f"{target}-odds" if f"{target}-odds" in _ALL_ODDS else target)
        if not BETS[spots_of(odds)[0]].flat:
            raise Refused(f"{target} takes no odds. Name pass, dont-pass, come or dont-come.")
        return odds

    def _call(self, call: Call) -> CallBets:
        target = self.target() if self.peek() else None
        if target and not BETS[spots_of(target)[0]].takes_calls:
            raise Refused(f"{target} cannot be called. Name place, buy, lay, hardways or come-odds.")
        return CallBets(call, target)

    def _count(self, verb: str) -> SetCounter:
        if verb == "reset":
            return SetCounter(self._named("counter or ladder", *self.names.counters, *self.names.ladders), Fraction(0))
        if verb == "set":
            name = self._counter()
            self.expect(["to"], "set count to 0")
            return SetCounter(name, self.amount())
        amount = self.amount()
        self.expect(["to" if verb == "add" else "from"], "add 1 to count, or subtract 1 from count")
        name = self._counter()
        return SetCounter(name, Operation(Operator.PLUS if verb == "add" else Operator.MINUS, Variable(name), amount))

    def _step(self) -> SetCounter:
        name = self._named("ladder", *self.names.ladders)
        way = Operator.PLUS if self.expect(["up", "down"], f"step {name} up") == "up" else Operator.MINUS
        places = self.amount() if self.peek() not in ("", "or") else Fraction(1)
        place: Term = Operation(Operator.LARGER, Operation(way, Variable(name), places), Fraction(0))
        rungs = Fraction(len(self.names.ladders[name]))
        if self.take("or start over"):
            return SetCounter(name, Operation(Operator.PROVIDED, place, Operation(Operator.LESS, place, rungs)))
        return SetCounter(name, Operation(Operator.SMALLER, place, rungs - 1))

    def _counter(self) -> str:
        if name := self.take(*self.names.counters):
            return name
        raise self.unexpected("A counter needs a name that means nothing else, as in: set count to 0.")

    def _named(self, kind: str, *known: str) -> str:
        if name := self.take(*known):
            return name
        advice = suggestion(self.peek(), sorted(known)) if known else f"The file has no {kind}."
        raise Refused(f"{quoted(self.peek())} is not a {kind}. {advice}")
