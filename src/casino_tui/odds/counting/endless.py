"""Blackjack from an endless shoe, where drawing a card changes no chance. It knows no rule, and so plays any.

Its values are a little off a real shoe's, but they move with the mix of cards as a real shoe's do, and take a
thousandth of the time. So a value that is exact for a full shoe is carried to any other by the change in these.
"""

from functools import lru_cache

import numpy as np

from casino_tui.blackjack.cards import ACE, TEN
from casino_tui.blackjack.holding import Holding
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.options import options
from casino_tui.blackjack.payout import DEALER_BLACKJACK, DEALER_ENDS
from casino_tui.blackjack.rules import INSURANCE_PAYS, MAX_RAISE, Rules
from casino_tui.odds.draws import Floats, Ints
from casino_tui.odds.states import VALUES, HandStates, choices, dealer_states, split_hand

_BLACKJACK = DEALER_ENDS.index(DEALER_BLACKJACK)
_DEALER_SQUARINGS = 4
"""No dealer draws more than 2 to the power of this many cards."""
_NEVER = -1e9
"""The value of a move that is not allowed."""
_PAIRS = np.arange(TEN)


class _Game:
    """A table's states as arrays. One more state, the last, is where a move that is not allowed leads."""

    def __init__(self, rules: Rules) -> None:
        self.hands = hands = HandStates(rules)
        never, suits = len(hands.states), len(hands.suits)
        nowhere = ((never,) * TEN,) * suits
        added = MAX_RAISE if rules.double == "raise" else 1
        gains = [np.add(it.ending.on_stake, np.multiply(added, it.ending.on_double)) for it in hands.states]
        self.gains = np.array([*gains, np.full(len(DEALER_ENDS), _NEVER)])
        """By state and the dealer's end."""
        after = [(it.after_hit or nowhere, it.after_double or nowhere) for it in hands.states]
        self.after: Ints = np.array(after).reshape(never, 2, -1)
        """By state, whether it hits or doubles, and card."""
        self.surrender = np.full((never + 1, TEN), never)
        """By state and upcard."""
        for number, (state, hand) in enumerate(zip(hands.states, hands.examples, strict=True)):
            if state.after_surrender is not None:
                allowed = [choices(rules, hand, upcard).surrender for upcard in VALUES]
                self.surrender[number, allowed] = state.after_surrender
        heights = np.full(never + 1, -1)
        for number in range(never):
            heights[number] = heights[self.after[number]].max() + 1
        self.levels = [np.flatnonzero(heights == height) for height in range(1, heights.max() + 1)]
        """The states that can take a card, in groups that lead only to earlier ones."""
        self.two_cards: Ints = self.after[np.transpose(hands.dealt).ravel(), 0]
        # By the card of a pair. One that cannot be split leads nowhere.
        self.split_hands = np.full((TEN, 2, suits, suits * TEN), never)
        """The two hands that splitting it makes, by the suit of their one card and the second, which they must take."""
        self.split_pairs = np.zeros((TEN, 2), np.intp)
        """Those hands, if they pair again."""
        self.resplits = np.zeros((2, TEN))
        """Whether a first resplit is allowed, and a second."""
        for card in VALUES:
            if stakes := hands.states[hands.number(Holding((card, card)))].split_stakes:
                pairs = [split_hand((card, card), stake) for stake in stakes]
                self.split_hands[card - 1] = self.after[[hands.split[stake, card] for stake in stakes], 0]
                self.split_pairs[card - 1] = list(map(hands.number, pairs))
                self.resplits[:, card - 1] = [bool(options(rules, pairs[0], TEN, held).split) for held in (2, 3)]
        dealer = dealer_states(rules)
        one_state = np.eye(len(dealer.after_card))
        self.dealer_dealt, self.dealer_steps = one_state[dealer.dealt], one_state[np.transpose(dealer.after_card)]


_game = lru_cache(4)(_Game)


class EndlessShoes:
    """A table's best play, for each row of `shares`: the chance of each value of card.

    Asking a table's rules takes about a tenth of a second, once. Each shoe after that takes a millisecond at most.
    """

    def __init__(self, rules: Rules, shares: Floats) -> None:
        self._rules, self._shares, self._game = rules, shares, _game(rules)
        game, suits = self._game, len(self._game.hands.suits)
        self._cards = np.tile(shares, suits) / suits
        steps = np.tensordot(shares, game.dealer_steps, 1)
        for _ in range(_DEALER_SQUARINGS):
            steps = steps @ steps
        ends = np.tensordot(shares, game.dealer_dealt, 1) @ steps[:, :, : len(DEALER_ENDS)]
        self._stopped = ends[:, :, _BLACKJACK] * rules.peek
        ends[:, :, _BLACKJACK] -= self._stopped
        ends /= np.maximum(1 - self._stopped, 1e-9)[:, :, None]
        # By shoe, state and upcard, given that a peek found nothing. The best is without splitting.
        self._stand = game.gains @ ends.transpose(0, 2, 1)
        self._best = best = np.maximum(self._stand, self._stand[:, game.surrender, _PAIRS])
        for level in game.levels:
            best[:, level] = np.maximum(best[:, level], self._after_card(game.after[level]).max(axis=2))

    def values(self, hand: Holding) -> dict[Move, Floats]:
        """What each move gains for a unit bet, by shoe and upcard, given that a peek found nothing.

        A move that is not allowed is worth less than any other. A split is valued as the round's first.
        """
        game, state = self._game, self._game.hands.number(hand)
        hit, double = self._after_card(game.after[[state]])[:, 0].transpose(1, 0, 2)
        surrender = self._stand[:, game.surrender[state], _PAIRS]
        split = (
            self._splits()[:, hand.values[0] - 1]
            if game.hands.states[state].split_stakes
            else np.full_like(hit, _NEVER)
        )
        stand = self._stand[:, state]
        return {Move.STAND: stand, Move.HIT: hit, Move.DOUBLE: double, Move.SPLIT: split, Move.SURRENDER: surrender}

    def gains(self) -> Floats:
        """What a round gains for a unit bet, by shoe, insurance included."""
        game, shares, suits = self._game, self._shares, len(self._game.hands.suits)
        hands = self._best[:, game.two_cards].reshape(len(shares), suits, TEN, suits, TEN, TEN)
        pairs = np.einsum("nsctcu->nstcu", hands)  # A view of the hands whose two cards have one value.
        np.maximum(pairs, self._splits()[:, None, None], out=pairs)
        dealt = (self._cards[:, :, None] * self._cards[:, None, :]).reshape(len(shares), 1, -1)
        played = (dealt @ hands.reshape(len(shares), -1, TEN))[:, 0]
        stopped = dealt @ game.gains[game.two_cards.ravel(), _BLACKJACK]
        gain: Floats = np.vecdot(played * (1 - self._stopped) + stopped * self._stopped, shares)
        if self._rules.insurance:
            gain += shares[:, ACE - 1] * np.maximum(insured(shares), 0)
        return gain

    def _after_card(self, states: Ints) -> Floats:
        """The mean over the next card, which is the last axis of `states`."""
        mean: Floats = (self._cards[:, None, None, None, :] @ self._best.take(states, axis=1))[:, :, :, 0]
        return mean

    def _splits(self) -> Floats:
        """By shoe, the card of the pair, and upcard."""
        game, miss = self._game, 1 - self._shares
        hands = self._after_card(game.split_hands.reshape(2 * TEN, len(game.hands.suits), -1)).mean(axis=2)
        first, later = hands[:, 0::2], hands[:, 1::2]
        once = 1 - miss**2
        twice = once - 2 * (1 - miss) * miss**3
        resplits = once * game.resplits[0] + twice * game.resplits[1]
        # A resplit, by either hand, trades its pair for a fresh start and one more hand.
        traded = (first + later) / 2 + later - self._best[:, game.split_pairs].mean(axis=2)
        values: Floats = first + later + resplits[:, :, None] * traded
        return values


def insured(shares: Floats) -> Floats:
    """What insuring a unit bet gains."""
    return (shares[:, TEN - 1] * (INSURANCE_PAYS + 1) - 1) / 2
