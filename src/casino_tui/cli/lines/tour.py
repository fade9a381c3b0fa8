"""The Tour in lines: its choices, and the two games' tables on its terms."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import cast

from casino_tui.blackjack import state as blackjack
from casino_tui.casino.casino import Casino
from casino_tui.charm import Charm
from casino_tui.cli.lines.blackjack import BlackjackRoom
from casino_tui.cli.lines.coach import LineCoach
from casino_tui.cli.lines.craps import CrapsRoom
from casino_tui.cli.lines.room import Answer
from casino_tui.coach.appraisal import appraise
from casino_tui.craps import state as craps
from casino_tui.errors import Refused, quoted
from casino_tui.money import COCONUT, format_amount, to_number
from casino_tui.tour import worth
from casino_tui.tour.places import CHARMS, LEVELS, STOPS, Place
from casino_tui.tour.run import Run, parse_code
from casino_tui.tour.sittings import BlackjackStop, CrapsStop, paid, sit
from casino_tui.tour.tour import Tour
from casino_tui.words import tour as words
from casino_tui.words.blackjack.advice import order
from casino_tui.words.games import words_for
from casino_tui.words.grammar import counted, listed


class _TourBlackjack(BlackjackRoom):
    def told(self, events: Sequence[blackjack.Event], *first: str) -> Answer:
        return Answer(self, [line for event in events for line in _with_charms(event, self.tell(event))])

    def legal(self) -> list[str]:
        return [move for move in super().legal() if move == "again" or self.sitting.offers(move)]

    def hint(self) -> Answer:
        if not self.sitting.view.in_play:
            raise Refused("The coach speaks once the cards are dealt.")
        found = appraise(self.sitting.view)
        hint = {"best": found.perfect.move, "ev": {move: value / COCONUT for move, value in found.values.items()}}
        best = order(self.sitting.view, found.perfect)
        return Answer(self, [f"With your charms, it is best to {best}."], extra={"hint": hint})


class _TourCraps(CrapsRoom):
    sitting: CrapsStop

    def told(self, events: Sequence[craps.Event], *first: str) -> Answer:
        return Answer(self, [line for event in events for line in _with_charms(event, self.tell(event))])

    def legal(self) -> list[str]:
        return list(filter(self.sitting.offers, self.moves()))

    def hint(self) -> Answer:
        best = worth.best_now(self.sitting.view, self.sitting.place)
        hint = {"bets": {name: to_number(amount) for name, amount in best}}
        return Answer(self, [f"With your charms, the best for this roll is {words.bets(best)}."], extra={"hint": hint})


def _with_charms(event: blackjack.Event | craps.Event, told: str | None) -> list[str]:
    pay = paid(event)
    return [*(told or "").splitlines(), *([words.sum_of(pay)] if pay and pay.extras else [])]


class TourRoom:
    def __init__(self, casino: Casino, lobby: Callable[[], Answer], ascii: bool) -> None:
        self.casino, self._lobby, self._ascii = casino, lobby, ascii
        self.coaching = self.at_terminal = False
        self._tour = Tour(casino)
        self._stop: BlackjackStop | CrapsStop | None = None
        self._table: _TourBlackjack | _TourCraps | None = None
        """After a table ends, it stays until the next command so that the JSON shows how."""

    def arrive(self, code: str | None = None, level: int | None = None) -> Answer:
        if run := self._tour.under_way:
            if (code is not None and parse_code(code) != run.code) or level not in (None, run.level):
                raise Refused(
                    f"Your tour {run.code} is under way, at level {run.level}. "
                    "End it with give-up, or add --practice to play another without saving."
                )
        elif code is None and level and self._tour.open_level < level:
            raise Refused(f"Level {level} opens once you finish level {level - 1}. With --code, any level is open.")
        else:
            self._tour.start(code, level)
        run = self._run
        lines = [f"The Tour {run.code}, level {run.level}. {words.IDEA}", *(it.line for it in LEVELS[1 : run.level])]
        lines.append(f"The tables are {listed(run.route)}. The last is the {run.boss.name}'s: {run.boss.twist}")
        if run.carried_over and not run.choices:
            lines.append(words.CARRIED_OVER)
        return Answer(self, [*lines, *self._go_on()])

    def hear(self, word: str, rest: str) -> Answer:
        run = self._run
        if not run.place:
            self._table = None
        if run.offers and word.isdecimal() and not rest:
            word, rest = "choose", word
        if f"{word} {rest}".lower().strip() in ("give-up", "give up"):
            self._tour.give_up()
            self._table = None
            return Answer(self, [words.result(self._run), *self._go_on()])
        if word == "choose":
            if not re.fullmatch("[0-9]{1,3}", rest):
                raise Refused("Say which offer by its number, as in: choose 1.")
            self._tour.choose(int(rest))
            return Answer(self, [f"You choose {run.offers[int(rest) - 1].name}.", *self._go_on()])
        match word, rest:
            case "lobby", "":
                return self._lobby()
            case "look", "":
                return Answer(self, [*self._look(), *(self._table.look() if self._table else [])])
            case "review", "" if run.over:
                return Answer(self, [*map(words.weighed, worth.choices(run)), words.ESTIMATES])
            case "new", "" if run.over:
                return self.arrive()
            case "hint", _ if not self.casino.practice:
                raise Refused("There is no hint on a tour that is saved. Try one with --practice.")
            case "hint", "" if run.offers:
                offers = (f"{it.name} {words.worth(worth.worth(run, run.stop, run.charms, it))}" for it in run.offers)
                return Answer(self, [f"{', '.join(offers)}.", words.ESTIMATES])
        return self._play(word, rest)

    def _play(self, word: str, rest: str) -> Answer:
        table, stop = self._table, self._stop
        if not (table and stop) or word in ("join", "leave", *LineCoach.COMMANDS):
            raise Refused(f"{quoted(word)} is not a command here. You can {listed(self.legal(), 'or')}, or type help.")
        if word == "rules" and not rest:
            page = [f"{heading}. {text}" for heading, text in words_for(stop.place.rules).rules_page(stop.place.rules)]
            return Answer(self, [*page, "The Tour's own terms and your charms come before all that.", *self._look()])
        table.at_terminal = self.at_terminal
        answer = replace(table.hear(word, rest), room=self)
        if not stop.over:
            return answer
        ending = [words.result(self._run), words.review(worth.review(self._run))]
        return replace(answer, lines=[*answer.lines, *ending, *self._go_on()])

    def _go_on(self) -> list[str]:
        """To the next choice, table or ending."""
        run = self._run
        if run.over:
            return words.share(run, self._ascii)
        if not run.place:
            return self._look()
        self._stop = stop = sit(self._tour)
        if isinstance(stop, BlackjackStop):
            self._table = _TourBlackjack(self.casino, stop, self._lobby)
        else:
            self._table = _TourCraps(self.casino, stop, self._lobby)
        return [*self._look(), *(self._table.look() if stop.resumed else [])]

    def _look(self) -> list[str]:
        run, tour = self._run, self._tour
        if run.over:
            bests = {"Your bests": tour.bests, "On the old Tour": tour.old_bests}
            rows = {name: [f"{label} {value}" for label, value in words.bests(it)] for name, it in bests.items() if it}
            shelf = f"You have found {len(tour.shelf)} of the {len(CHARMS)} charms."
            return [*words.share(run, self._ascii), shelf, *(f"{name}: {'; '.join(it)}." for name, it in rows.items())]
        stop = f"Table {run.stop} of {STOPS}, {run.route[run.stop - 1]}"
        if place := run.place:
            lines = [f"{stop}: {place.name}. {place.twist} {words.terms(run, place, run.rounds_left)}"]
            if isinstance(self._stop, CrapsStop):
                lines.append(f"Open bets: {', '.join(sorted(place.open_bets))}. Yours go back up after each roll.")
            return [*lines, *(f"{charm.name}: {charm.line}" for charm in run.working)]
        held = f" You hold {listed([charm.name for charm in run.charms])}." if run.charms else ""
        offers = (f"{number}. {self._offer(offer)}" for number, offer in enumerate(run.offers, 1))
        return [
            f"{stop}. Your purse is {format_amount(run.purse)}, and the goal {format_amount(run.goal)}.{held}",
            *offers,
        ]

    def _offer(self, offer: Charm | Place) -> str:
        if isinstance(offer, Charm):
            return f"{offer.name}, for {offer.game}: {offer.line}"
        return f"{offer.name}, {counted(self._run.rounds_at(offer), words.round_name(offer.game))}: {offer.twist}"

    def legal(self) -> list[str]:
        if self._run.over:
            return ["review", "new"]
        return [*(self._table.legal() if self._run.place and self._table else ["choose"]), "give-up"]

    def prompt(self) -> str:
        run = self._run
        if run.over:
            return "review shows what each choice was worth. Review, new, lobby or quit?"
        if not (run.place and self._table):
            return f"Choose {listed([str(number) for number in range(1, len(run.offers) + 1)], 'or')}?"
        if run.play.cards and run.play.cards.view.in_play:
            return self._table.prompt()
        left = counted(run.rounds_left, words.round_name(run.place.game))
        return f"{format_amount(run.goal - run.purse)} to go, and {left} left. {self._table.prompt()}"

    def help(self) -> list[str]:
        usage = {"choose": "choose NUMBER"} | (self._table.usage() if self._table else {})
        legal = ", ".join(usage.get(move, move) for move in self.legal())
        return [f"Legal now: {legal}.", "look says where you stand, and lobby goes back. Every move is saved."]

    def state(self) -> dict[str, object]:
        run = self._run
        state = self._table.state() if self._table else {}
        if not run.place:
            [seat] = cast(list[dict[str, object]], state.get("players", [{"name": self.casino.party.lead.name}]))
            state |= {"phase": "over" if run.over else "choosing"}
            state |= {"players": [seat | {"balance": to_number(run.purse), "on_table": 0}]}
        offers = [{"name": it.name, "game": it.game, "line": _line(it)} for it in run.offers]
        tour = {
            "code": run.code,
            "level": run.level,
            "stop": run.stop,
            "goal": to_number(run.goal),
            "rounds_left": run.rounds_left,
            "spare": run.spare,
            "boss": run.boss.name,
            "charms": [charm.name for charm in run.charms],
            "offers": offers,
            "over": run.over,
        }
        return state | {"legal": self.legal(), "tour": tour}

    def leave(self) -> None:
        """Everything waits as it is."""

    @property
    def _run(self) -> Run:
        assert self._tour.run
        return self._tour.run


def _line(offer: Charm | Place) -> str:
    return offer.line if isinstance(offer, Charm) else offer.twist
