import errno
import random
from contextlib import suppress

import pytest

from casino_tui.document import parse_toml, read_text, write_text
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


@pytest.mark.parametrize("numbers", ["[500, 1,500]", "[250, 500, 1,000]", "[1,000, 2,000]"])
def test_a_comma_between_thousands_is_refused_in_a_list(numbers):
    with pytest.raises(Refused, match="is unclear in a list"):
        parse_toml(f"stake = {numbers}", "")


def test_numbers_that_are_clear_are_read():
    text = "a = [50,100,200] # not [500, 1,500]\nb = [100, 200,400]\nc = 0.750\nd = 1.000"
    assert parse_toml(text, "") == {"a": [50, 100, 200], "b": [100, 200, 400], "c": 0.75, "d": "1.000"}


def test_any_text_gives_a_value_or_a_refusal():
    pick = random.Random(1)
    pieces = [*"[]{}=.,#\"'\\\n \t\0“a1", '"""', "[[a]]", "a = ", "1979-05-27", "0x", "e999", "\\u", "```"]
    for _ in range(2000):
        with suppress(Refused):
            assert isinstance(parse_toml("".join(pick.choices(pieces, k=pick.randrange(30))), ""), dict)


def read(folder, content):
    (folder / "mine.txt").write_bytes(content)
    return read_text(folder / "mine.txt", "dice", "friday.txt")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text", ["34", "# é\n34", "3,4\n€°3,4\n", "# Würfel\n3,4\n", "name = “Café ½”\n", "3–4\n", "# coding: latin-1 ’\n"]
)
def test_each_encoding_that_the_manual_names_gives_the_same_text(tmp_path, text, encoding):
    assert read(tmp_path, text.encode(encoding)) == text


@pytest.mark.parametrize("content", [b"3\r\n4\r\n", b"3\r4\r", b"3\r\r\n4\n", b"3\n4\n\x1a", b"3\n4\n\0\0"])
def test_line_ends_are_made_plain(tmp_path, content):
    assert read(tmp_path, content) == "3\n4\n"


def test_a_stray_zero_byte_does_not_make_a_file_utf_16(tmp_path):
    assert read(tmp_path, b"34 # a\0b") == "34 # a\0b"


def test_an_empty_file_is_empty_and_a_binary_one_is_refused(tmp_path):
    assert read(tmp_path, b"") == ""
    with pytest.raises(Refused, match="Save it as UTF-8"):
        read(tmp_path, b"PK\x03\x04\0\0\0\0\x81")


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "new" / "mine.toml"
    write_text(path, "old é")
    monkeypatch.setattr("os.fsync", full)
    for each in (path, path.with_name("other.toml")):
        with pytest.raises(Refused, match="No space left"):
            write_text(each, "new")
    assert [each.read_text("utf-8") for each in path.parent.iterdir()] == ["old é"]


def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    real, link = tmp_path / "real.toml", tmp_path / "link.toml"
    real.touch(0o600)
    link.symlink_to(real)
    write_text(link, "new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o600)


def test_good_utf_8_is_never_taken_for_something_else(tmp_path):
    for text in ("# ÑÑ3,4\n", "34 é½é34 34 34 ", 'name = "日本語 🎲"'):
        assert read(tmp_path, text.encode()) == text
