"""Someone who knows Textual can add a screen, and it behaves as theirs would."""

from dataclasses import dataclass
from functools import partial

from textual.binding import Binding
from textual.widgets import Button, Input, OptionList

from casino_tui.errors import Refused
from casino_tui.tui.art.canvas import Clicked
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.prompt import Shortcut
from casino_tui.tui.common.screen import CasinoScreen, Dialog
from casino_tui.tui.keyboard import Held
from tests.support.screens import visit


class FormScreen(Dialog):
    BINDINGS = [Binding("ctrl+n", "note('binding')", "Note")]

    def __init__(self, notes):
        super().__init__()
        self.notes = notes

    def heading(self):
        return Heading("Form")

    def body(self):
        yield Input()
        yield Button("Send")
        yield OptionList("one", "two")

    def action_note(self, text):
        self.notes.append(text)

    def on_input_submitted(self, message):
        self.notes.append(message.value)

    def on_button_pressed(self):
        self.notes.append("button")

    def on_option_list_option_selected(self, message):
        self.notes.append(message.option.prompt)
        self.app.close_dialog()


@dataclass
class Spot(Clicked):
    name: str


class ToyScreen(CasinoScreen):
    BINDINGS = [
        Binding("enter", "stake", "Stake"),
        Binding("t", "tap", "Tap"),
        Binding("o", "once", "Once"),
        Binding("up", "move", "Move"),
        Binding("f", "form", "Form"),
        Binding("a", "ask", "Ask"),
        Binding("x", "never", "Never", tooltip="Only at other times."),
    ]
    HELD = Held.ONCE
    HELD_ACTIONS = {"stake": Held.STAKES, "tap": Held.TAPS, "move": Held.REPEATS}
    animating = False

    def __init__(self):
        super().__init__()
        self.notes = []

    def heading(self):
        return Heading("Toy")

    def body(self):
        yield Picture(lambda canvas, _: canvas.hotspot(canvas.area, partial(Spot, "felt"))).still()

    def check_action(self, action, parameters):
        return None if action == "never" else True

    def why_not(self, action, parameters):
        return "Not now."

    def label(self, action, parameters):
        return f"Stake {len(self.notes)}" if action == "stake" else None

    def skip_animation(self):
        self.animating = False

    def action_stake(self):
        self.notes.append("stake")

    def action_tap(self):
        self.notes.append("tap")
        self.app.keyboard.guard()

    def action_once(self):
        self.notes.append("once")

    def action_move(self):
        self.notes.append("move")

    def action_form(self):
        self.app.open(FormScreen(self.notes))

    def action_ask(self):
        self.ask("Well?", self._answer, shortcuts=[Shortcut("a", "All in", "all")])

    def on_spot(self, message):
        self.notes.append((message.name, message.button))

    def _answer(self, text):
        if text == "no":
            raise Refused("Not that.")
        self.notes.append(text)


async def toy(v):
    screen = ToyScreen()
    v.app.go(screen)
    await v.settle()
    return screen


async def test_a_stock_input_button_and_binding_work_even_in_one_burst():
    async with visit() as v:
        screen = await toy(v)
        await v.press("f H i left m enter ctrl+n tab enter tab down enter o " * 4, gap=0.001)
        assert screen.notes == ["Hmi", "binding", "button", "two", "once"] * 4
        await v.press("f")
        await v.click("Send")
        await v.click("Note")
        assert screen.notes[20:] == ["button", "binding"]


async def test_an_action_may_wait_for_a_repaint():
    class SlowScreen(ToyScreen):
        async def action_once(self):
            self.refresh()
            await self.wait_for_refresh()
            self.notes.append("painted")

    async with visit() as v:
        v.app.go(screen := SlowScreen())
        await v.press("o up")
        assert screen.notes == ["painted", "move"]


async def test_what_holding_a_key_does_is_up_to_its_action():
    async with visit() as v:
        screen = await toy(v)
        for key in ("enter", "t", "o", "up"):
            await v.hold(key, repeats=5)
        assert screen.notes == ["stake", "tap", "once", "once", *["move"] * 7]
        screen.notes.clear()
        await v.press("enter enter t t", gap=0.3)
        assert screen.notes == ["stake", "stake", "tap", "tap"]


async def test_a_key_is_used_up_on_an_animation_but_a_click_or_the_wheel_is_not():
    async with visit() as v:
        screen = await toy(v)
        for give in (partial(v.press, "o"), partial(v.click, (5, 5), 3), partial(v.wheel, -1)):
            screen.animating = True
            await give()
            assert not screen.animating
        await v.press("t")
        await v.wheel(-2, gap=0.01)
        await v.click("Tap", gap=0.05)
        await v.click("Tap", gap=0.05)
        assert screen.notes == [("felt", 3), "move", "tap", "move", "move", "tap", "tap"]


async def test_the_bar_and_the_help_read_the_bindings():
    async with visit() as v:
        await toy(v)
        await v.press("o x")
        assert "Enter Stake 1" in v.text
        assert "Never" not in v.text
        assert "Not now." in v.text
        await v.press("?")
        assert "x Only at other times." in v.words


async def test_the_prompt_has_every_key_and_asks_again_after_a_refusal():
    async with visit() as v:
        screen = await toy(v)
        await v.press("a n o up enter")
        assert "Not that. Well?" in v.words
        await v.click((5, 5))
        await v.paste("[/]\x1b\n")
        await v.press("M enter a a a t escape")
        assert screen.notes == ["[/]\x1bM", "all"]
        assert (v.screen, v.app.screen.prompt) == ("toy", None)


async def test_a_list_and_a_drawing_that_change_together_are_both_sent_to_the_terminal(monkeypatch):
    async with visit("s") as v:
        sent = []
        monkeypatch.setattr(
            v.app, "_display", lambda _, update: update and sent.append(update.render_segments(v.app.console))
        )
        await v.pilot.pause(0.05)
        sent.clear()
        screen = v.app.screen
        screen.query_one(OptionList).action_cursor_down()
        screen.act()
        await v.pilot.pause(0.1)
        assert "The colours of the felt" in "".join(sent)
        assert "▸ Theme" in "".join(sent)
