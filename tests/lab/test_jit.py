"""Where compiled code is kept, tried on a kernel that compiles at once."""

import os
import runpy

import numba
import numpy as np
import pytest

from casino_tui.lab import jit

SOURCE = """
from casino_tui.lab.jit import kernel

@kernel
def fill(cells):
    cells[0] = 7
"""


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Loads the kernel afresh and runs it. A file in a folder's way keeps even root from writing there."""
    (tmp_path / "tiny.py").write_text(SOURCE)
    monkeypatch.setattr(jit, "PACKAGE", tmp_path)
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)

    def run():
        monkeypatch.setattr(numba.config, "CACHE_DIR", "")
        jit.code_folder.cache_clear()
        cells = np.zeros(1)
        runpy.run_path(str(tmp_path / "tiny.py"))["fill"](cells)
        return cells[0], {path.relative_to(tmp_path).parts[0] for path in tmp_path.rglob("*.nbc")}

    yield run
    jit.code_folder.cache_clear()


def test_code_is_kept_beside_the_package(launch):
    assert launch() == (7, {"__pycache__"})


def test_numbas_own_setting_moves_it(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "chosen"))
    assert launch() == (7, {"chosen"})


def test_a_read_only_install_keeps_it_in_the_users_cache(launch, tmp_path):
    (tmp_path / "__pycache__").touch()
    assert launch() == (7, {"home"})


def test_with_nowhere_to_write_it_still_runs(launch, tmp_path, home):
    (tmp_path / "__pycache__").touch()
    home.touch()
    assert launch() == (7, set())


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
def test_damaged_code_is_compiled_again(launch, tmp_path, pattern):
    launch()
    (path,) = tmp_path.rglob(pattern)
    path.write_bytes(path.read_bytes()[:50])
    assert launch()[0] == 7
    assert path.stat().st_size > 50


def test_a_change_to_any_source_is_compiled_in_and_the_old_code_goes(launch, tmp_path):
    pays = f"import runpy\nPAYS = runpy.run_path({str(tmp_path / 'far.py')!r})['PAYS']"
    (tmp_path / "tiny.py").write_text(pays + SOURCE.replace("7", "PAYS"))
    for pays in (2, 3):
        (tmp_path / "far.py").write_text(f"PAYS = {pays}")
        assert launch()[0] == pays
    assert len(list(tmp_path.rglob("*.nbc"))) == 1


def test_unchanged_code_is_not_compiled_again(launch, tmp_path):
    launch()
    (path,) = tmp_path.rglob("*.nbc")
    os.utime(path, (0, 0))
    launch()
    assert path.stat().st_mtime == 0
