"""The package as people get it: from a wheel and from a git URL, away from the checkout."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

terminals = pytest.importorskip("benchmarks.terminal", reason="needs a POSIX pseudo-terminal")
ROOT = Path(__file__).parents[1]


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def pip(*arguments):
    run(sys.executable, "-m", "pip", *arguments, "--no-deps", "--no-build-isolation", "--no-index")


def wheel(source):
    pip("wheel", source, "--wheel-dir", source / "dist")
    return next((source / "dist").glob("*.whl"))


def git_url(source):
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for step in (("init",), ("add", "."), ("commit", "-m", "Copy")):
        run(*git, *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
@pytest.mark.thorough
def test_it_plays_outside_the_checkout(package, tmp_path, monkeypatch):
    source, target = tmp_path / "source", tmp_path / "installed"
    shutil.copytree(ROOT / "src", source / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "styles.tcss"):
        shutil.copy(ROOT / name, source)
    pip("install", package(source), "--target", target)
    shutil.rmtree(source)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(target))
    assert run(sys.executable, "-c", "import casino_tui; print(casino_tui.__file__)").startswith(str(target))
    assert (target / "casino_tui/lab/craps/strategies/iron-cross.toml").exists()
    with terminals.Terminal(target / "bin/casino-tui", "--balance", "100", "--dice", "34") as terminal:
        terminal.until("Main Selection Area")
        terminal.send("1 enter")
        terminal.until("Bet 5")
        terminal.send("5 enter enter")
        terminal.until("You win 10")


@pytest.mark.parametrize(
    ("system", "machine", "python", "newest"),
    [
        ("darwin", "x86_64", "3.13", "0.62.1"),
        ("darwin", "x86_64", "3.14", None),
        ("darwin", "arm64", "3.14", "0.68.1"),
        ("linux", "x86_64", "3.11", "0.68.1"),
    ],
)
def test_numba_is_asked_for_only_where_it_has_a_wheel_and_was_tried(system, machine, python, newest):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    where = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    wanted = [each for each in map(Requirement, project["optional-dependencies"]["sim"]) if each.marker.evaluate(where)]
    allowed = [max(each.specifier.filter(["0.62.1", "0.63.0", "0.68.1", "0.69.0"])) for each in wanted]
    assert allowed == ([newest] if newest else [])
