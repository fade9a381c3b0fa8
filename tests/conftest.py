import gc
import os
import shutil
from unittest import mock

import pytest
from hypothesis import HealthCheck, settings
from textual.css.stylesheet import Stylesheet

import casino_tui  # noqa: F401 (it keeps NumPy to one thread, if it is imported first)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


def pytest_configure():
    """Every save waits for the disk, so the tests keep their files in memory where they can."""
    if os.access("/dev/shm", os.W_OK) and shutil.disk_usage("/dev/shm").free > 2**30:
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", "/dev/shm")


def pytest_collection_finish():
    """Modules and collected tests live to the end, so searching them for garbage is time wasted."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True, scope="session")
def stylesheets_parsed_once():
    """Each app would parse the same stylesheets again, for a tenth of a short test's time."""
    parse, parsed = Stylesheet._parse_rules, {}

    def remembering(stylesheet, *source, **options):
        key = (source, *options.items(), *stylesheet._variables.items())
        if key not in parsed:
            parsed[key] = parse(stylesheet, *source, **options)
        return parsed[key]

    with mock.patch.object(Stylesheet, "_parse_rules", remembering):
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user folders."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CASINO_TUI_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def colours(monkeypatch):
    """No test depends on the terminal that runs it."""
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "STY", "TEXTUAL_COLOR_SYSTEM"):
        monkeypatch.delenv(name, raising=False)
