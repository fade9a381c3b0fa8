"""Format 1 kept only a blackjack round's cards and decisions. This plays them by that release's rules, for the facts.

It must never follow a change to the game.
"""

from dataclasses import dataclass, field

from casino_tui.store.version_1 import Json

Fact = tuple[str, int, int, str, int]

_VALUES = {rank: min(index, 10) for index, rank in enumerate("A23456789TJQK", 1)}
_NATURAL_PAYS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1)}


@dataclass(slots=True)
class _Hand:
    bet: int
    cards: list[str] = field(default_factory=list)
    split: bool = False
    stood: bool = False
    surrendered: bool = False

    @property
    def points(self) -> int:
        return _total(self.cards)[0]

    @property
    def natural(self) -> bool:
        return len(self.cards) == 2 and not self.split and self.points == 21


@dataclass(slots=True)
class _Seat:
    balance: int
    bet: int
    hands: list[_Hand]
    insurance: int = 0
    """Until it is settled."""


def facts(rules: Json, played: Json) -> list[Fact]:
    """As far as the round has gone. One that does not add up raises `LookupError`, `TypeError` or `ValueError`."""
    table = _Table(rules, played)
    for step in played["steps"]:
        if isinstance(step, list):
            table.set_balances(step)
        else:
            table.decide(step["move"], step["amount"])
    if table.drawn != len(played["cards"]):
        raise ValueError("cards are left over")
    return table.facts


def _total(cards: list[str]) -> tuple[int, bool]:
    values = [_VALUES[card[0]] for card in cards]
    hard = sum(values)
    return (hard + 10, True) if hard <= 11 and 1 in values else (hard, False)


class _Table:
    def __init__(self, rules: Json, played: Json) -> None:
        self.facts: list[Fact] = [("deal", 0, 0, "", 0)]
        self.drawn = 0
        self._rules, self._cards, self._left = rules, played["cards"], sum(played["unseen"])
        self._seats = [_Seat(seat["balance"], seat["bet"], [_Hand(seat["bet"])]) for seat in played["seats"]]
        self._dealer: list[str] = []
        self._hole: list[str] = []
        self._turn: tuple[int, int, str] | None = None
        for seat in range(len(self._seats)):
            self._give(seat, 0)
        self._dealer.append(self._draw("dealer-card"))
        for seat in range(len(self._seats)):
            self._give(seat, 0)
        self._hole.append(self._draw("hole"))
        self._offer_insurance(0)

    def set_balances(self, balances: list[int]) -> None:
        for index, (seat, balance) in enumerate(zip(self._seats, balances, strict=True)):
            if balance != seat.balance:
                seat.balance = balance
                self.facts.append(("balance", index, 0, "", balance))

    def decide(self, move: str, amount: int | None) -> None:
        if self._turn is None:
            raise ValueError("a move comes after the end")
        (turn, index, phase), self._turn = self._turn, None
        seat = self._seats[turn]
        hand = seat.hands[index]
        if phase == "insurance":
            cost = seat.insurance = {"insure": seat.bet // 2, "decline": 0}[move]
        else:
            cost = {"hit": 0, "stand": 0, "surrender": 0, "split": seat.bet, "double": amount or seat.bet}[move]
        seat.balance -= cost
        self.facts.append(("move", turn, index, "raise" if move == "double" and amount else move, cost))
        if phase == "insurance":
            self._offer_insurance(turn + 1)
            return
        if move == "split":
            seat.hands[index : index + 1] = [_Hand(cost, [card], split=True) for card in hand.cards]
        elif move == "double":
            hand.bet += cost
            if self._rules["double"] == "one-card":
                self._stand(turn, index)
                self._give(turn, index)
        elif move == "hit":
            self._give(turn, index)
        else:
            hand.stood, hand.surrendered = True, move == "surrender"
        self._pass_turn()

    def _draw(self, kind: str, seat: int = 0, hand: int = 0) -> str:
        if not self._left:
            self._shuffle_discards()
        card: str = self._cards[self.drawn]
        self.drawn, self._left = self.drawn + 1, self._left - 1
        self.facts.append((kind, seat, hand, card, 0))
        return card

    def _shuffle_discards(self) -> None:
        shoe = [rank + suit for rank in _VALUES for suit in "SHDC"] * self._rules["decks"]
        discards = list(shoe)
        for card in self._cards[: self.drawn]:
            if card in discards:
                discards.remove(card)
        discards = discards or shoe
        self._left = len(discards)
        values = [_VALUES[card[0]] for card in discards + self._hole]
        self.facts.append(("shuffle", 0, 0, " ".join(str(values.count(value)) for value in range(1, 11)), 0))

    def _give(self, seat: int, hand: int) -> None:
        self._seats[seat].hands[hand].cards.append(self._draw("card", seat, hand))

    def _stand(self, seat: int, hand: int) -> None:
        self._seats[seat].hands[hand].stood = True
        self.facts.append(("stood", seat, hand, "", 0))

    def _ask(self, seat: int, hand: int, phase: str) -> None:
        self._turn = (seat, hand, phase)
        self.facts.append(("turn", seat, hand, phase, 0))

    def _offer_insurance(self, first: int) -> None:
        upcard = _VALUES[self._dealer[0][0]]
        if self._rules["insurance"] and upcard == 1:
            for index, seat in enumerate(self._seats):
                if index >= first and seat.balance >= seat.bet // 2:
                    self._ask(index, 0, "insurance")
                    return
        if self._rules["peek"] and upcard in (1, 10):
            if _total(self._dealer + self._hole)[0] == 21:
                self._play_out()
                return
            self.facts.append(("peek", 0, 0, "", 0))
            self._settle_insurance(natural=False)
        self._pass_turn()

    def _pass_turn(self) -> None:
        for turn, seat in enumerate(self._seats):
            for index, hand in enumerate(seat.hands):
                if hand.stood:
                    continue
                if len(hand.cards) == 1:
                    self._give(turn, index)
                if hand.points < 21 and self._has_choice(seat, hand):
                    self._ask(turn, index, "playing")
                    return
                self._stand(turn, index)
        self._play_out()

    def _has_choice(self, seat: _Seat, hand: _Hand) -> bool:
        rules = self._rules
        if not hand.split or hand.cards[0][0] != "A" or rules["hit_split_aces"]:
            return True
        room = len(seat.hands) < rules["max_hands"] and seat.balance >= seat.bet
        return bool(hand.cards[1][0] == "A" and rules["resplit_aces"] and room)

    def _play_out(self) -> None:
        self._dealer.append(self._hole.pop())
        self.facts.append(("reveal", 0, 0, self._dealer[-1], 0))
        natural = _total(self._dealer)[0] == 21
        hands = [hand for seat in self._seats for hand in seat.hands if not (hand.surrendered or hand.natural)]
        if any(self._rules["dealer_plays_after_bust"] or hand.points <= 21 for hand in hands):
            while self._dealer_hits():
                self._dealer.append(self._draw("dealer-card"))
        self._settle_insurance(natural)
        for turn, seat in enumerate(self._seats):
            self.facts += [("result", turn, at, *self._outcome(hand, natural)) for at, hand in enumerate(seat.hands)]
        self.facts.append(("settled", 0, 0, "", 0))

    def _dealer_hits(self) -> bool:
        points, soft = _total(self._dealer)
        rule = self._rules["dealer"]
        return points < 16 if rule == "s16" else points < 17 or (rule == "h17" and points == 17 and soft)

    def _settle_insurance(self, natural: bool) -> None:
        for index, seat in enumerate(self._seats):
            if seat.insurance:
                net = 2 * seat.insurance if natural else -seat.insurance
                seat.balance, seat.insurance = seat.balance + seat.insurance + net, 0
                self.facts.append(("insurance", index, 0, "", net))

    def _outcome(self, hand: _Hand, dealer_natural: bool) -> tuple[str, int]:
        points, dealer = hand.points, _total(self._dealer)[0]
        if hand.surrendered:
            return "surrender", -(hand.bet // 2)
        if points > 21:
            return "bust", -hand.bet
        if hand.natural:
            if dealer_natural and not self._rules["natural_always_wins"]:
                return "push", 0
            pays, to = _NATURAL_PAYS[self._rules["blackjack_pays"]]
            return "blackjack", hand.bet * pays // to
        if dealer_natural or points < dealer <= 21:
            return "lose", -hand.bet
        return ("push", 0) if points == dealer else ("win", hand.bet)
