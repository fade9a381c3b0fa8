import random
from contextlib import suppress

import pytest

from casino_tui.document import parse_toml
from casino_tui.errors import Refused

KEY = "a" + ".a" * 30_000


@pytest.mark.parametrize(
    "text",
    [f"{KEY} = 1", KEY, f"[{KEY}]", f"[[{KEY}]]", f"b = {{{KEY} = 1}}", '"a".' * 15_000, f'b = ["""\n#""", {{{KEY}}}]'],
    ids=range(7),
)
def test_a_key_of_thousands_of_parts_is_refused_unread(text):
    with pytest.raises(Refused, match="deeply nested"):
        parse_toml(text, "")


@pytest.mark.parametrize("line", ['about = "{}"', "about = '{}'", "about = {}", 'about = """\n{}"""'])
def test_dots_in_text_and_comments_are_not_counted(line):
    words = "so" + " on." * 100
    assert parse_toml(f"# {'.' * 100}\n{line.format(words)}", "") == {"about": words}


def test_any_text_gives_a_value_or_a_refusal():
    pick = random.Random(1)
    pieces = [*"[]{}=.,#\"'\\\n \t\0“a1", '"""', "[[a]]", "a = ", "1979-05-27", "0x", "e999", "\\u", "```"]
    for _ in range(2000):
        with suppress(Refused):
            assert isinstance(parse_toml("".join(pick.choices(pieces, k=pick.randrange(30))), ""), dict)
