"""Blackjack from format 1 to format 2."""

from casino_tui.store.version_1 import Json
from casino_tui.store.version_1.replay import facts


def rules(old: Json) -> Json:
    # Side bets are optional, so a round plays as before with them, and an unedited strip table stays unedited.
    return old | {
        "surrender_against_ace": True,
        "shuffle": "cut-card",
        "others": 0,
        "side_bets": old["name"] == "strip",
    }


def play(settings: Json, old: Json) -> Json:
    kept = {key: value for key, value in old.items() if key not in ("cards", "steps")}
    return kept | {"seats": _seats(old), "facts": facts(settings, old)}


def _seats(old: Json) -> list[Json]:
    added = {"spots": 1, "side_bets": [], "last_side_bets": [], "computer": False}
    return [seat | added | {"hands": [hand | {"spot": 0} for hand in seat["hands"]]} for seat in old["seats"]]


def game(old: Json) -> Json:
    view = old["view"] | {"rules": rules(old["view"]["rules"]), "seats": _seats(old["view"])}
    return old | {"view": view, "round": old["round"] and play(view["rules"], old["round"])}
