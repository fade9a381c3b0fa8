"""Craps from format 1 to format 2. Its rounds were facts already."""

from casino_tui.store.version_1 import Json


def rules(old: Json) -> Json:
    return old | {"crapless": False, "put_bets": False}


def play(settings: Json, old: Json) -> Json:
    return old


def game(old: Json) -> Json:
    view = old["view"] | {"rules": rules(old["view"]["rules"])}
    return old | {"view": view, "round": old["round"] and play(view["rules"], old["round"])}
