"""From the bytes that terminals send to the keys that the app sees."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from casino_tui.tui.keys import KeyParser, is_foreign, plain_key


def messages(sent):
    return list(KeyParser().feed(sent))


def keys(sent):
    plain = (plain_key(each) for each in messages(sent) if isinstance(each, events.Key))
    return [each for each in plain if each]


WAYS_TO_SEND = {
    "enter": ["\r", "\n", "\x1bOM", "\x1b[13u", "\x1b[57414u", "\x1b[57414;129u", "\x1b[13;2u", "\x1b[27;2;13~"],
    "h": ["h", "H", "р", "Р", "η", "י", "ｈ", "\x1b[104u", "\x1b[104;2u", "\x1b[104;2;72u", "\x1b[104;65;72u"],
    "s": ["ы", "і", "σ", "\x1b[1099;;1099u", "\x1b[1099::115u", "\x1b[115;1:1u", "\x1b[115;1:2;115u"],
    "5": ["5", "５", "\x1bOu", "\x1b[57404u", "\x1b[57404;129;53u", "\x1b[40;2;53u"],
    "plus": ["+", "\x1bOk", "\x1b[57413u", "\x1b[57413;129;43u", "\x1b[61;2;43u", "\x1b[61;2u"],
    "minus": ["-", "\x1bOm", "\x1b[57412u", "\x1b[45u"],
    "full_stop": [".", "\x1b[57409;129;46u"],
    "question_mark": ["?", "？", "\x1b[47;2;63u", "\x1b[47;2u"],
    "space": [" ", "\x1b[32u", "\x1b[32;;32u", "\x1b[32;2;32u"],
    "backspace": ["\x7f", "\x08", "\x1b[127u", "\x1b[127;2u"],
    "escape": ["\x1b[27u", "\x1b[27;129u", "\x1b[91;5u"],
    "up": ["\x1b[A", "\x1bOA", "\x1b[1;129A", "\x1b[57419u"],
    "shift+tab": ["\x1b[Z", "\x1b[9;2u"],
    "ctrl+c": ["\x03", "\x1b\x03", "\x1b[99;5u", "\x1b[99;69u", "\x1b[1089;5u", "\x1b[968;5u", "\x1b[27;5;99~"],
    "ctrl+z": ["\x1a", "\x1b[122;5u", "\x1b[1103;5u"],
    "ctrl+d": ["\x04", "\x1b[100;5u", "\x1b[100;5;100u"],
}
NO_KEY = {
    "Shift": "\x1b[57441;2u",
    "right Ctrl": "\x1b[57448;5u",
    "AltGr": "\x1b[57453u",
    "Caps Lock": "\x1b[57358;65u",
    "Caps Lock in iTerm2": "\x1b[57358;65;65u",
    "Num Lock": "\x1b[57360;129u",
    "volume": "\x1b[57439u",
    "F5": "\x1b[15~",
    "F2 on the Linux console": "\x1b[[B",
    "Alt+D": "\x1bd",
    "Alt+D held": "\x1bd\x1bd\x1bd",
    "Alt+Shift+D": "\x1bD",
    "Alt+1": "\x1b1",
    "Alt+?": "\x1b?",
    "Alt+Enter": "\x1b\r",
    "Alt+Space": "\x1b ",
    "Alt+D in kitty": "\x1b[100;3u",
    "Alt+D with its text": "\x1b[100;3;100u",
    "Alt+Shift+D with its text": "\x1b[100;4;68u",
    "Alt+D in xterm": "\x1b[27;3;100~",
    "Cmd+D": "\x1b[100;9u",
    "a key let go": "\x1b[104;1:3u",
    "a terminal naming itself": "\x1b[?62;22c",
    "an unknown sequence": "\x1b[5;5;5;5d",
    "no such character": "\x1b[99999999u",
}


@pytest.mark.parametrize("key", WAYS_TO_SEND)
def test_a_key_has_one_name_however_it_is_sent(key):
    assert [sent for sent in WAYS_TO_SEND[key] if [each.key for each in keys(sent)] != [key]] == []


@pytest.mark.parametrize("name", NO_KEY)
def test_what_is_no_key_is_dropped_and_the_next_key_is_not(name):
    assert [each.key for each in keys(f"{NO_KEY[name]}x")] == ["x"]


def test_text_fields_get_what_was_typed():
    typed = "Рита Ünal 李 \x1b[97;2;65u\x1b[97;3;229u\x1b[57400u\x1b[57413u"
    assert "".join(each.character for each in keys(typed)) == "Рита Ünal 李 Aå1+"
    assert not any(each.is_printable for each in keys("\n\x1b[100;5;100u\x1b[A"))


def test_a_letter_that_has_no_place_is_known_for_foreign():
    assert [is_foreign(each) for each in keys("กشрé7?")] == [True, True, False, False, False, False]


def test_the_mouse_pasting_and_reports_still_come_through():
    sent = "\x1b[<0;5;5M\x1b[<65;5;5M\x1b[200~ad\x1b[201~\x1b[I\x1b[?2026;2$y\x1b[48;24;80;480;800t"
    kinds = {type(each).__name__ for each in messages(sent)}
    assert kinds == {
        "MouseDown",
        "MouseScrollDown",
        "Paste",
        "AppFocus",
        "TerminalSupportsSynchronizedOutput",
        "Resize",
    }


@given(st.lists(st.sampled_from(["\x1b", "\x1b[", "O", ";", ":", "1", "3", "57441", "u", "~", "+"]) | st.characters()))
def test_any_bytes_give_keys_or_nothing(pieces):
    assert all(each.key and len(each.character or " ") == 1 for each in keys("".join(pieces) + "x"))
