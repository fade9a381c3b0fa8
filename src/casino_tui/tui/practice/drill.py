"""A drill: one question after another, one key an answer."""

from functools import partial

from textual.app import ComposeResult
from textual.reactive import var

from casino_tui.blackjack.moves import objection
from casino_tui.practice.drills import Drill
from casino_tui.practice.indices import IndexQuestion
from casino_tui.practice.pupil import Pupil
from casino_tui.practice.question import Answer, Question
from casino_tui.practice.strategy import HandQuestion
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.move_keys import MOVE_KEYS
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Band, Column
from casino_tui.tui.common.hesitation import Hesitation
from casino_tui.tui.common.legacy import LegacyDialog as Dialog
from casino_tui.tui.keyboard import Key
from casino_tui.tui.practice.panels import Answers, Mastery, Score, Scoreboard, answer_keys
from casino_tui.tui.practice.stage import Posed, Stage
from casino_tui.words.practice import drills as words


class DrillScreen(Dialog):
    posed: var[Posed | None] = var(None)
    score: var[Score | None] = var(None)

    HELP = (
        "One key answers. A right answer brings the next question at once. After a wrong one, the right answer and "
        "the reason stay up until you press a key. Every answer is saved, so you can leave at any time."
    )

    def __init__(self, pupil: Pupil, drill: Drill, topic: str | None = None) -> None:
        """`topic` is asked first."""
        super().__init__()
        self.drill, self._pupil, self._first = drill, pupil, topic
        self.now: Posed | None = None
        self._dealing = True
        """The next question is being made. Until it comes, the last one stays up but cannot be answered."""
        self._answers: tuple[bool, ...] = ()
        self._praise = ""
        self._hesitation = Hesitation(self)

    def body(self) -> ComposeResult:
        with Band():
            yield Mastery(classes="wide-only tall-only").data_bind(state=DrillScreen.score)
            yield Stage().data_bind(state=DrillScreen.posed)
            with Column(id="drill-side"):
                yield Answers().data_bind(state=DrillScreen.posed)
                yield Scoreboard().data_bind(state=DrillScreen.score)

    def on_mount(self) -> None:
        self.house.keyboard.guard()
        self.act(partial(self._deal, self._first))

    def heading(self) -> Heading:
        detail = words.detail(self.drill)
        if self.drill.name == "strategy":
            detail = f"{detail} · {self._pupil.standard}"
        return Heading(words.TITLES[self.drill.name], detail, self.casino.party.lead.name)

    def show(self) -> None:
        self.posed = self.now
        topic = self.now.question.topic if self.now else None
        self.score = Score(self.drill, self._pupil.progress(self.drill), self._answers, topic)

    def messages(self) -> list[Span]:
        if self.now and self.now.miss is not None:
            verdict, reason = words.correction(self.now.question, self.now.miss)
            return [Span(f"✗ {verdict}", "lose bold"), Span(reason)]
        praise = [Span(f"✓ {self._praise}", "win")] if self._praise else []
        about = [] if self._answers else [Span(words.ABOUT[self.drill.name], "soft")]
        return [*about, *praise, Span(self.asking(self.now) if self.now else "Shuffling…", "text bold")]

    def notice_rows(self) -> int:
        return 3

    def asking(self, now: Posed) -> str:
        return words.asking(now.question)

    def keys(self) -> list[Key]:
        if not self.now:
            return []
        question = self.now.question
        if self.now.miss is not None:
            keys = [Key("enter", "Next", self._deal, "Any key")]
            if isinstance(question, HandQuestion):
                keys.append(Key("b", "Chart", lambda: self.house.open("chart", question.view)))
            return keys
        answers = answer_keys(question)
        if "a" in answers:
            shown = f"a-{list(answers)[-1]}"
            return [Key(key, "Answer" * (key == "a"), partial(self._give, it), shown) for key, it in answers.items()]
        return [Key(key, words.answer_name(question, it), partial(self._give, it)) for key, it in answers.items()]

    def press(self, key: str, char: str | None = None) -> None:
        keyboard = self.house.keyboard
        self._hesitation.end(go_ahead=not keyboard.held)
        if any(key == each.name for each in self.ways_out()):
            super().press(key, char)
        elif keyboard.key.startswith("mouse"):
            if not keyboard.guarded:
                self._take(key)
        elif keyboard.maybe_held:
            self._hesitation.before(partial(self._take, key))
        elif keyboard.held or keyboard.guarded:
            keyboard.guard()
        else:
            self._take(key)

    def other_key(self, key: str, char: str | None) -> None:
        assert self.now
        question = self.now.question
        if self.now.miss is not None:
            self._deal()
        elif key in MOVE_KEYS and isinstance(question, HandQuestion | IndexQuestion):
            self.say(objection(question.view, MOVE_KEYS[key]) or "", "soft")

    def leaving(self) -> None:
        self._hesitation.end(go_ahead=False)

    def pose(self, question: Question) -> Posed:
        return Posed(question)

    def _take(self, key: str) -> None:
        if not self._dealing:
            super().press(key)
            self.house.keyboard.guard()

    def _give(self, answer: Answer) -> None:
        assert self.now
        right = self._pupil.answer(self.drill, self.now.question, answer)
        self._answers = (*self._answers, right)
        self._praise = words.praise(self.now.question, answer) if right else ""
        if right:
            self._deal()
        else:
            self.now = self.now._replace(miss=answer)

    def _deal(self, topic: str | None = None) -> None:
        self._dealing = True
        last = self.now.question.topic if self.now else None
        self.work("question", self._pupil.setter(self.drill, last, topic), self._dealt)

    def _dealt(self, question: Question) -> None:
        self.now, self._dealing = self.pose(question), False
