"""Craps from format 1 to format 2. Its rounds were facts already."""

from casino_tui.store.version_1 import Json


def rules(old: Json) -> Json:
    return old | {"crapless": False, "put_bets": False}


def play(settings: Json, old: Json) -> Json:
    return old | {"stakes": _stakes(old["stakes"])}


def game(old: Json) -> Json:
    view = old["view"] | {
        "rules": rules(old["view"]["rules"]),
        "stakes": _stakes(old["view"]["stakes"]),
        "undo": [_stakes(step) for step in old["view"]["undo"]],
        "memory": {"wins": {}, "opening": {}, "opened": False, "last_opening": {}},
        "others": [],
        "turn": 0,
        "shooter": 0,
    }
    return old | {"view": view, "round": old["round"] and play(view["rules"], old["round"])}


def _stakes(old: Json) -> Json:
    return {name: stake and stake | {"put": 0} for name, stake in old.items()}
