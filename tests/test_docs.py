"""The manual's commands run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = {page: page.read_text("utf-8") for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
COMMANDS = sorted(
    {
        line
        for text in PAGES.values()
        for block in re.findall(r"```sh\n(.*?)```", text, re.DOTALL)
        for line in block.splitlines()
        if line.startswith("casino-tui")
    }
)


def anchors(text):
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall(r"^#+ (.*)", text, re.M)}


def test_there_are_commands_to_run():
    assert {shlex.split(line)[1] for line in COMMANDS} >= {"play", "odds", "edge", "chart", "stats", "simulate"}


@pytest.mark.parametrize("line", COMMANDS)
@pytest.mark.thorough
def test_a_documented_command_runs(line, tmp_path):
    command = [sys.executable, "-m", "casino_tui", *shlex.split(line, comments=True)[1:]]
    done = subprocess.run(command, input=b"", capture_output=True, cwd=tmp_path, timeout=200)
    assert done.returncode == 0, done.stderr
    assert done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / path).resolve() if path else page.resolve()
        assert target.exists(), path
        assert not anchor or anchor in anchors(target.read_text("utf-8")), anchor


def test_the_readme_lists_every_page():
    assert all(f"(docs/{page.name})" in PAGES[ROOT / "README.md"] for page in PAGES if page.name != "README.md")
