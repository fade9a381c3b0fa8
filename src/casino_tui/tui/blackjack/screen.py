"""The blackjack table."""

from functools import cached_property, partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.reactive import var

from casino_tui.blackjack.betting import most_side_bet
from casino_tui.blackjack.moves import Command, Move, most_raise, objection
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.side_bets import SideBet
from casino_tui.blackjack.state import Event, Kind
from casino_tui.blackjack.view import View
from casino_tui.casino.games import BLACKJACK
from casino_tui.money import COCONUT, Money, format_amount, format_short, parse_amount
from casino_tui.odds.counting.systems import System
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack import bindings
from casino_tui.tui.blackjack.betting import opening_bet, why_no_repeat
from casino_tui.tui.blackjack.betting_spot import SideBetClicked
from casino_tui.tui.blackjack.coach_corner import CoachCorner, Coaching
from casino_tui.tui.blackjack.hands import BlackjackScene, DealerHand, PlayerHand, SplitHands, Spotlight
from casino_tui.tui.blackjack.lettering import Lettering
from casino_tui.tui.blackjack.seats import SeatClicked, Seats
from casino_tui.tui.blackjack.shoe import Shoe, ShoeState, shoe_state
from casino_tui.tui.blackjack.staging import STAGING
from casino_tui.tui.common.bars import Heading, KeyHint
from casino_tui.tui.common.bindings import disabled_unless
from casino_tui.tui.common.messages import result_line
from casino_tui.tui.common.prompt import Shortcut
from casino_tui.tui.keyboard import Held
from casino_tui.tui.table.chips import RIGHT_BUTTON, ChipClicked, Chips
from casino_tui.tui.table.results import LastRounds, Rack, Results
from casino_tui.tui.table.screen import TableScreen
from casino_tui.words.blackjack import table as words
from casino_tui.words.blackjack.play import move_name


class BlackjackScreen(TableScreen[View, Command, Event]):
    HELP = (
        "The minimum is bet for you. Type a number and press Enter to add to it, then Enter deals. "
        "Leaving costs nothing: a hand in play waits for you."
    )
    BINDINGS = bindings.BINDINGS
    HELD_ACTIONS = dict.fromkeys(("deal", "deal_all", "repeat", "skip"), Held.STAKES)
    HELD_ACTIONS |= dict.fromkeys(("look", "chips"), Held.REPEATS)
    GAME = BLACKJACK

    staging = STAGING
    coaching: Coaching | None = None
    count_shown: System | None = None
    """These two are for a panel to set."""
    _looking_at = 0

    scene: var[BlackjackScene | None] = var(None)
    spotlight: var[Spotlight | None] = var(None)
    shoe: var[ShoeState | None] = var(None)
    rules: var[Rules | None] = var(None)
    corner: var[Coaching | None] = var(None)
    earlier: var[Results] = var(Results())
    in_hand: var[Money] = var(0)

    @cached_property
    def chips(self) -> Chips:
        return Chips(self, lambda: opening_bet(self.view), lambda amount: self.play(Command(Move.CLEAR, amount)))

    def felt_widgets(self) -> ComposeResult:
        with Horizontal(id="dealer"):
            yield Shoe(classes="side").data_bind(state=BlackjackScreen.shoe)
            yield DealerHand().data_bind(state=BlackjackScreen.scene)
            yield CoachCorner(classes="side").data_bind(state=BlackjackScreen.corner)
        yield Lettering().data_bind(state=BlackjackScreen.rules)
        with Horizontal(id="hands"):
            yield Rack(classes="side wide-only").data_bind(state=BlackjackScreen.in_hand)
            yield PlayerHand().data_bind(state=BlackjackScreen.spotlight)
            yield SplitHands().data_bind(state=BlackjackScreen.spotlight)
            yield LastRounds(classes="side wide-only").data_bind(state=BlackjackScreen.earlier)
        yield Seats().data_bind(state=BlackjackScreen.spotlight)
        yield LastRounds(classes="row narrow-only").data_bind(state=BlackjackScreen.earlier)

    def show(self) -> None:
        super().show()
        self._follow_the_play()
        view, betting = self.view, self.chips.betting
        seat, alone = view.seats[self._looking_at], len(view.people) == 1 and not view.rules.others
        keys = (key for key in bindings.SPOT_KEYS if betting and self.check_action(key.action, ()))
        hints = tuple(KeyHint(key.key, key.key, key.description) for key in keys)
        self.spotlight = Spotlight(self.shown, self._looking_at, betting, hints)
        self.shoe = shoe_state(view, self.count_shown)
        self.corner = self.coaching or Coaching(view.rules)
        self.rules, self.earlier, self.in_hand = view.rules, self.results[seat.name], seat.balance
        self.query_one("#hands").set_class(len(seat.hands) > 1, "-split")
        self.update_classes({"-alone": alone, "-company": not alone, "-coached": alone and self.corner.mode != "off"})

    def _follow_the_play(self) -> None:
        """The spotlight goes to whoever is deciding, drawing or being paid, but never to a computer player."""
        view, event = self.view, self.shown.event
        if event and (event.kind is Kind.RESULT or (event.kind is Kind.CARD and view.hole_down)):
            if not view.seats[event.seat].computer:
                self._looking_at = event.seat
        elif view.phase is Phase.BETTING or (view.in_play and not event):
            self._looking_at = view.turn
        self._looking_at = min(self._looking_at, len(view.people) - 1)

    def usual_heading(self) -> Heading:
        seat = self.view.seats[self._looking_at]
        return Heading("Blackjack", self.table_name, seat.name, seat.balance, self.net_so_far(seat.name))

    def usual_messages(self) -> list[Span]:
        view, shown = self.view, self.shown
        if self.prompt:
            return self.chips.typed_notice()
        told = Span(words.narration(view, shown.events, shown.moving, self.sitting.resumed))
        if view.phase is Phase.SETTLED:
            net = view.seat.net if len(view.people) == 1 else 0
            told = result_line(self.cheer + told.text, net)
        remarks = self.panel.remarks()
        if shown.moving:
            return self.fitting([told, *remarks], [told], [])
        # The felt shows the hand and the result, so the remarks have first call on the room.
        short = told._replace(text=words.in_brief(view))
        return self.fitting([told, *remarks], [short, *remarks], remarks, [short, *remarks[:1]], remarks[:1], [short])

    def message_rows(self) -> int:
        return 3 if self.has_class("-coached") else super().message_rows()

    # Which keys work

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        view, offers = self.view, self.sitting.offers
        settled, open_bets = view.phase is Phase.SETTLED, view.phase is Phase.BETTING
        match action:
            case "move" if parameters[0] == Move.SPLIT and self.check_action("side_bet", ()):
                return False  # Before the deal, its key is the pairs bet.
            case "move" if self.shown.moving:
                return None  # The hand may be half dealt.
            case "move":
                return offers(str(parameters[0])) and disabled_unless(not self.why_not(action, parameters))
            case "deal":
                return offers(Move.DEAL) and not settled and disabled_unless(open_bets)
            case "deal_all":
                return open_bets and view.turn + 1 < len(view.people)
            case "skip" if len(view.seats) == 1:
                return False
            case "repeat" | "spots" | "skip":
                return offers(action) and disabled_unless(not self.why_not(action, parameters))
            case "amount" if settled:
                return None if self.may_bet else False  # Typing still works. The bar has no room for it.
            case "side_bet":
                return self.may_bet and open_bets and view.rules.side_bets
            case "look":
                return settled and len(view.people) > 1
            case "chips":
                return self.chips.allows(*parameters)
        return super().check_action(action, parameters)

    def why_not(self, action: str, parameters: tuple[object, ...]) -> str | None:
        match action:
            case "move":
                return objection(self.view, Move(str(parameters[0])))
            case "repeat":
                return why_no_repeat(self.view)
            case "spots":
                return objection(self.view, Move.SPOTS)
            case "skip" if self.view.in_play:
                return objection(self.view, Move.SKIP)
        return super().why_not(action, parameters)

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        view = self.view
        match action:
            case "move" if view.phase is Phase.PLAYING and not self.shown.moving:
                return move_name(view, Move(str(parameters[0]))).capitalize()
            case "repeat" if len(view.people) == 1 and not view.seat.last_side_bets:
                return f"Repeat {format_short(view.seat.last_bet, 6)}"
            case "repeat":
                return "Repeat bets"
            case "deal" if view.turn + 1 < len(view.people):
                return "Next player"
        return super().label(action, parameters)

    # Playing

    def action_move(self, name: str) -> None:
        view, move = self.view, Move(name)
        if move is not Move.DOUBLE or view.rules.double != "raise":
            self.play(Command(move))
            return
        most = most_raise(view)
        usual, full = min(view.seat.bet, most), Shortcut("f", f"Full +{format_short(most, 7)}", str(most // COCONUT))
        self.ask(
            f"Or add from 1 to {format_amount(most)}:",
            lambda typed: self.play(Command(move, parse_amount(typed) if typed.strip() else usual)),
            label=f"Double +{format_short(usual, 7)}",
            shortcuts=[full] if most > usual else [],
            hint=words.double_choices(view),
        )

    def action_deal(self) -> None:
        self.play(Command(Move.DEAL))

    def action_deal_all(self) -> None:
        for _ in self.view.people[self.view.turn :]:
            self.action_deal()

    def action_repeat(self) -> None:
        self.play(Command(Move.REPEAT))

    def action_skip(self) -> None:
        self.play(Command(Move.SKIP))

    def action_look(self, step: int) -> None:
        self._looking_at = (self._looking_at + step) % len(self.view.people)

    def on_seat_clicked(self, message: SeatClicked) -> None:
        self._looking_at = message.number

    # Betting

    def bet_question(self) -> tuple[str, list[Shortcut]] | None:
        return self.chips.question()

    def add_to_bet(self, amount: Money) -> None:
        self.play(Command(Move.BET, amount))

    def action_chips(self, what: str) -> None:
        if what == "minimum" and self.view.phase is Phase.BETTING:
            self.play(Command(Move.CLEAR))  # The side bets go too.
        else:
            self.chips.do(what)

    def on_chip_clicked(self, message: ChipClicked) -> None:
        self.chips.click(message)

    def action_spots(self) -> None:
        self.play(Command(Move.SPOTS))

    def action_side_bet(self, name: str) -> None:
        side, most = SideBet(name), format_amount(most_side_bet(self.view.rules))
        take_back = [Shortcut("x", "Take it back", "0")] if self.view.seat.on_side(side) else []
        question, answer = f"{side.capitalize()}, from 1 to {most}:", partial(self._side_bet_typed, side)
        self.ask(question, answer, label="Bet", shortcuts=take_back, hint=words.side_bet_pays(side))

    def on_side_bet_clicked(self, message: SideBetClicked) -> None:
        if (betting := self.chips.betting) and self.check_action("side_bet", (message.side,)):
            chip = -betting.chosen if message.button == RIGHT_BUTTON else betting.chosen
            wanted = self.view.seat.on_side(message.side) + chip
            self._set_side_bet(message.side, min(max(wanted, 0), most_side_bet(self.view.rules)))

    def _side_bet_typed(self, side: SideBet, typed: str) -> None:
        if typed.strip():
            self._set_side_bet(side, 0 if typed.strip() == "0" else parse_amount(typed))

    def _set_side_bet(self, side: SideBet, amount: Money) -> None:
        if change := amount - self.view.seat.on_side(side):
            self.play(Command(Move.BET if change > 0 else Move.CLEAR, abs(change), side))
