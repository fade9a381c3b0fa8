"""Someone who knows Textual can add a screen, and it behaves as theirs would."""

from dataclasses import dataclass
from functools import partial

import pytest
from textual.binding import Binding
from textual.screen import ModalScreen, Screen
from textual.widgets import Button, Input, Label, OptionList

from casino_tui.errors import Refused
from casino_tui.tui.art.canvas import Clicked
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.dialog import Dialog
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.prompt import Shortcut
from casino_tui.tui.common.screen import CasinoScreen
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
        self.dismiss()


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
        yield Picture(lambda canvas, _: canvas.hotspot(canvas.area, partial(Spot, "felt"))).showing()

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
        self.keyboard.guard()

    def action_once(self):
        self.notes.append("once")

    def action_move(self):
        self.notes.append("move")

    def action_form(self):
        self.app.push_screen(FormScreen(self.notes))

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
    v.app.switch_screen(screen)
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
        v.app.switch_screen(screen := SlowScreen())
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


@pytest.mark.parametrize("base", [ModalScreen, Screen])
async def test_a_stock_screen_takes_keys_and_clicks_and_gives_its_result(base):
    class Stock(base):
        BINDINGS = [("escape", "dismiss('nothing')")]

        def compose(self):
            yield Input()
            yield Button("Send")

        def on_button_pressed(self):
            self.dismiss(self.query_one(Input).value)

    async with visit() as v:
        results = []
        v.app.push_screen(Stock(), results.append)
        await v.press("H i")
        await v.wheel(1)
        await v.paste("!")
        await v.resize(90, 30)
        await v.click("Send")
        v.app.push_screen(Stock(), results.append)
        await v.press("escape 2")
        assert (results, v.screen) == (["Hi!", "nothing"], "rules")
        v.app.push_screen(Stock())
        await v.press("ctrl+c")
        assert v.app.return_code == 0


async def test_any_key_can_be_bound_and_show_can_query():
    keys = ["f2", "insert", "alt+x", "T", "t", "ctrl+n", "shift+up", "ก"]

    class Keys(CasinoScreen):
        BINDINGS = [(key, f"note('{key}')") for key in [*keys, "x"]]
        notes = ()

        def body(self):
            yield Label()

        def show(self):
            self.query_one(Label).update(f"Pressed: {' '.join(self.notes)}.")

        def action_note(self, key):
            self.notes += (key,)

    async with visit() as v:
        await v.app.switch_screen(Keys())
        await v.settle()
        assert "Pressed: ." in v.text
        await v.press(" ".join([*keys, "X"]))
        assert f"Pressed: {' '.join(keys)} x." in v.text


async def test_the_bar_follows_refresh_bindings():
    async with visit() as v:
        screen = await toy(v)
        screen.check_action = lambda action, _: action == "never"
        screen.refresh_bindings()
        await v.until("x Never")


async def test_what_the_casino_has_to_tell_outlasts_the_next_keys():
    async with visit() as v:
        v.casino.notify("[/] started afresh.")
        await v.press("right 2 enter")
        await v.until("[/] started afresh.")
