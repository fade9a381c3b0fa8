"""How each game's values are saved."""

from typing import Generic, NamedTuple, TypeVar

from casino_tui.blackjack import rules as blackjack_rules
from casino_tui.blackjack import state as blackjack_state
from casino_tui.craps import rules as craps_rules
from casino_tui.craps import state as craps_state
from casino_tui.store.codec import Codec

RulesT = TypeVar("RulesT")
GameT = TypeVar("GameT")
RoundT = TypeVar("RoundT")


class GameFormat(NamedTuple, Generic[RulesT, GameT, RoundT]):
    rules: Codec[RulesT]
    game: Codec[GameT]
    round: Codec[RoundT]

    def encode_round(self, rules: RulesT, played: RoundT) -> tuple[str, str]:
        return self.rules.encode(rules), self.round.encode(played)


BLACKJACK_FORMAT = GameFormat(
    Codec(blackjack_rules.Rules), Codec(blackjack_state.Game, lambda game: game.whole), Codec(blackjack_state.Round)
)
CRAPS_FORMAT = GameFormat(Codec(craps_rules.Rules), Codec(craps_state.Game), Codec(craps_state.Round))
