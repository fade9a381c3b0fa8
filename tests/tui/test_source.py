"""The source stays plain: public names of Textual and Rich, and classes that are put together, not inherited."""

import ast
import inspect
import re
import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path

import casino_tui

PACKAGE = Path(casino_tui.__file__).parent
LIBRARIES = ("textual", "rich")
PUBLIC_IN_PYTHON = {"_replace", "_asdict", "_fields", "_make", "_exit"}
MOST_ANCESTORS = 2


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def sources(folder):
    paths = (path for path in sorted(folder.rglob("*.py")) if path.name not in ("workarounds.py", "__main__.py"))
    return {".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path.read_text("utf-8") for path in paths}


@cache
def private_names_of(cls):
    return {*filter(is_private, vars(cls)), *re.findall(r"self\.(_[a-z]\w*)", inspect.getsource(cls))}


def private_uses(source, namespace):
    """Each private name of a library that this source imports, overrides or reaches for."""
    tree, found = ast.parse(source), []
    own = set(re.findall(r"(?:def |self\.|^ *)(_\w+)", source, re.MULTILINE)) | PUBLIC_IN_PYTHON
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            paths = [f"{getattr(node, 'module', '')}.{alias.name}".strip(".").split(".") for alias in node.names]
            found += [part for path in paths if path[0] in LIBRARIES for part in path if is_private(part)]
        elif isinstance(node, ast.Attribute) and is_private(node.attr) and node.attr not in own:
            found.append(node.attr)
        elif isinstance(node, ast.ClassDef) and (cls := namespace.get(node.name)):
            bases = [base for base in cls.__mro__ if base.__module__.partition(".")[0] in LIBRARIES]
            used = re.findall(r"(?:def |self\.|^    )(_\w+)", ast.unparse(node), re.MULTILINE)
            found += [name for name in used if any(name in private_names_of(base) for base in bases)]
    return set(found)


def test_only_public_names_of_textual_and_rich_are_used():
    ours = {name: text for name, text in sources(PACKAGE).items() if any(each in text for each in LIBRARIES)}
    found = {name: private_uses(text, vars(import_module(name))) for name, text in ours.items()}
    assert {name: names for name, names in found.items() if names} == {}


def test_each_kind_of_private_use_is_seen():
    source = """
from textual._styles_cache import StylesCache
from textual.screen import Screen
class Nosy(Screen):
    def _on_timer_update(self):
        self._dirty_widgets, self._mine = self.app.console._color_system, 1
"""
    exec(source, namespace := {"__name__": __name__})
    assert private_uses(source, namespace) == {"_styles_cache", "_on_timer_update", "_dirty_widgets", "_color_system"}


def test_the_collector_is_left_alone_and_no_flag_turns_a_parent_off():
    assert [name for name, text in sources(PACKAGE).items() if re.search(r"\bimport gc\b|\bHAS_[A-Z]", text)] == []


def test_no_class_has_more_than_two_of_ours_among_its_ancestors():
    classes = {cls for name in sources(PACKAGE) for _, cls in inspect.getmembers(import_module(name), inspect.isclass)}
    ours = {cls for cls in classes if cls.__module__.startswith("casino_tui")}
    assert sorted(cls.__name__ for cls in ours if len(ours.intersection(cls.__mro__[1:])) > MOST_ANCESTORS) == []


def test_the_first_frame_loads_neither_a_game_in_play_nor_a_heavy_library():
    script = "import sys, casino_tui.cli.commands, casino_tui.tui.app, casino_tui.tui.entry.screen; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "casino_tui.tui.entry.screen" in loaded
    assert not {"numpy", "msgspec", "casino_tui.blackjack.view", "casino_tui.craps.view"}.intersection(loaded)
