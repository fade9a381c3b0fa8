import os
from pathlib import Path

import platformdirs

from casino_tui.folders import HOME_VARIABLE, cache_folder, data_folder


def test_the_variable_names_the_folder_for_everything(home):
    assert data_folder() == home
    assert cache_folder().parent == home
    assert not home.exists()


def test_without_it_the_platform_decides(monkeypatch):
    monkeypatch.setenv(HOME_VARIABLE, "")
    assert data_folder() == platformdirs.user_data_path("casino-tui", appauthor=False)
    assert cache_folder() == platformdirs.user_cache_path("casino-tui", appauthor=False)


def test_a_tilde_is_the_home_folder_and_an_unknown_one_is_no_crash(monkeypatch):
    monkeypatch.setenv(HOME_VARIABLE, "~/coconuts")
    assert data_folder() == Path.home() / "coconuts"
    monkeypatch.setenv(HOME_VARIABLE, "~nobody-at-all/coconuts")
    assert data_folder().parts[-2].endswith("nobody-at-all")


def test_on_a_mac_there_is_one_folder_unless_the_latest_play_is_under_xdg(monkeypatch, tmp_path):
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setenv(HOME_VARIABLE, "")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    library, xdg = tmp_path / "Library/Application Support/casino-tui", tmp_path / "xdg/casino-tui"
    assert data_folder() == library
    for played, folder in enumerate((xdg, library, xdg), 1):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "casino.db").touch()
        os.utime(folder / "casino.db", (played, played))
        assert data_folder() == folder
