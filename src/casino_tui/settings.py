"""A table's settings as data, so that flags, files, the editor and the store all read and write them alike."""

import difflib
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from casino_tui.errors import Refused, quoted
from casino_tui.money import MAX_TYPED, Money, format_amount, parse_amount

_YES = ("true", "yes", "y", "on", "1")
_NO = ("false", "no", "n", "off", "0", "none")
_MAX_SLIP = 2
"""Letters added and letters dropped, together."""


@dataclass(frozen=True, slots=True)
class Setting:
    key: str
    label: str
    about: str
    parse: Callable[[str], Any]
    format: Callable[[Any], str]
    steps: tuple[str, ...]
    """The values that arrow keys go through. Others may be typed."""
    short_keys: tuple[str, ...] = ()
    """Other names that players have for the setting."""
    words: Mapping[str, str] = field(default_factory=dict, hash=False)
    """A player's words for values, by their text. They may be typed too."""
    unusual: bool = False
    """Few casinos have it, so lists of settings keep it apart, out of a beginner's way."""

    def spoken(self, text: str) -> str:
        """A value as it is shown to players: "hits soft 17" for h17."""
        return self.words.get(text, text)


def one_of(
    key: str,
    label: str,
    about: str,
    values: Iterable[object],
    described: str = "",
    *,
    short_keys: str = "",
    words: Mapping[str, str] | None = None,
    also: Mapping[str, str] | None = None,
) -> Setting:
    """A choice among `values`. `also` has other ways to write them, like {"triple": "3"}."""
    by_text = {str(value): value for value in values}
    spellings = {said: text for text, said in (words or {}).items()} | dict(also or {})

    def parse(typed: str) -> object:
        if typed in by_text:
            return by_text[typed]
        known = {_plain(said): text for said, text in spellings.items()} | {_plain(text): text for text in by_text}
        if _plain(typed) not in known:
            raise Refused(f"{quoted(typed)} is not {described or 'one of ' + ', '.join(by_text)}.")
        return by_text[known[_plain(typed)]]

    return Setting(key, label, about, parse, str, tuple(by_text), tuple(short_keys.split()), words or {})


def _plain(text: str) -> str:
    """The same for 6:5, 6/5 and "6 to 5", and for 3-4-5, 3-4-5x and 3x4x5x."""
    words = " ".join(text[:MAX_TYPED].lower().split())
    return re.sub(r"(?<=\w)(?: to | ?[-–/:_ ] ?)(?=\w)", "-", re.sub(r"(?<=\d) ?[x×](\d?)", _after_times, words))


def _after_times(match: re.Match[str]) -> str:
    return f"-{match[1]}" if match[1] else ""


def switch(key: str, label: str, about: str, *, short_keys: str = "") -> Setting:
    def parse(text: str) -> bool:
        if text.lower() not in _YES + _NO:
            raise Refused(f"{quoted(text)} is not true or false.")
        return text.lower() in _YES

    def written(value: bool) -> str:
        return str(value).lower()

    words = {"true": "yes", "false": "no"}
    return Setting(key, label, about, parse, written, ("false", "true"), tuple(short_keys.split()), words)


def unusual(*settings: Setting) -> tuple[Setting, ...]:
    return tuple(replace(setting, unusual=True) for setting in settings)


def _limit(key: str, label: str, about: str, steps: str, short_keys: str) -> Setting:
    return Setting(key, label, about, parse_amount, format_amount, tuple(steps.split()), tuple(short_keys.split()))


LIMITS = (
    _limit("min_bet", "Minimum bet", "The least that the table takes.", "1 5 10 15 25 50 100 500 1,000", "min minimum"),
    _limit(
        "max_bet",
        "Maximum bet",
        "The most that the table takes.",
        "100 500 1,000 5,000 100,000 1,000,000,000",
        "max maximum",
    ),
)


def setting_key(typed: str) -> str:
    return "_".join(typed.lower().replace("-", " ").split())


def slip_for(word: str, known: Iterable[str]) -> str | None:
    """The name that `word` misspells. With another start or number it means something else: no_peek, field_2."""
    typed = setting_key(word[:MAX_TYPED])

    def is_slip(name: str) -> bool:
        if name[:1] != typed[:1] or re.findall("[0-9]", name) != re.findall("[0-9]", typed):
            return False
        return sum(line[0] != " " for line in difflib.ndiff(typed, name)) <= _MAX_SLIP

    names = {setting_key(name): name for name in known}
    return next((names[close] for close in difflib.get_close_matches(typed, names) if is_slip(close)), None)


def suggestion(word: str, known: Collection[str]) -> str:
    """A sentence naming what `word` was probably meant to be, or else everything it could be."""
    meant = slip_for(word, known)
    return f"Did you mean {meant}?" if meant else f"Choose from {', '.join(known)}."


def no_such_setting(typed: str, keys: Collection[str]) -> Refused:
    return Refused(f"There is no setting {quoted(typed)}. {suggestion(typed, keys)}")


@dataclass(frozen=True, slots=True, kw_only=True)
class TableRules:
    """What every game's rules have: a name, limits, and settings that can be changed by key."""

    SETTINGS: ClassVar[tuple[Setting, ...]] = ()
    SHORTHANDS: ClassVar[Mapping[str, Mapping[str, Mapping[str, str]]]] = {}
    """Changes that players write as one, by key and then value: surrender=late is a surrender and a peek."""

    name: str
    min_bet: Money
    max_bet: Money

    def __post_init__(self) -> None:
        if self.min_bet > self.max_bet:
            low, high = format_amount(self.min_bet), format_amount(self.max_bet)
            raise Refused(f"min_bet ({low}) cannot be more than max_bet ({high}).")

    def settings(self) -> dict[str, str]:
        return {setting.key: setting.format(getattr(self, setting.key)) for setting in self.SETTINGS}

    def differences(self, usual: "TableRules") -> dict[str, str]:
        """The settings in which these rules differ from others of the same game."""
        theirs = usual.settings()
        return {key: text for key, text in self.settings().items() if text != theirs[key]}

    def changed(self, changes: Mapping[str, str]) -> Self:
        """These rules with settings changed as people type them. They are checked together, so order is free."""
        values = {}
        for key, text in self.spelled_out(changes).items():
            setting = self._setting(key)
            assert setting
            values[key] = setting.parse(text)
        return replace(self, **values)

    @property
    def rule_string(self) -> str:
        """The game in its players' shorthand, if they have one."""
        return ""

    @classmethod
    def starts_a_rule_string(cls, text: str) -> bool:
        """Whether the text was meant as one, even if the rest of it is wrong."""
        return False

    @classmethod
    def read_rule_string(cls, text: str) -> dict[str, str]:
        """The changes that make any table into the game that a rule string describes."""
        raise Refused(
            f"A rule string like {quoted(text)} describes blackjack only. Change this game's settings by name."
        )

    @classmethod
    def has_setting(cls, typed: str) -> bool:
        return cls._setting(setting_key(typed)) is not None or setting_key(typed) in cls.SHORTHANDS

    @classmethod
    def spelled_out(cls, changes: Mapping[str, str]) -> dict[str, str]:
        """Changes as people type them, with each key and value as `settings` writes it."""
        spelled: dict[str, str] = {}
        said_by: dict[str, str] = {}
        for typed, value in changes.items():
            said = quoted(f"{typed.strip()}={value.strip()}")
            for key, text in cls._meaning(typed, value.strip()).items():
                if spelled.setdefault(key, text) != text:
                    both = f"{key}={spelled[key]}, and the other {key}={text}"
                    raise Refused(f"{said_by[key]} and {said} disagree: one means {both}.")
                said_by[key] = said
        return spelled

    @classmethod
    def _meaning(cls, typed: str, value: str) -> Mapping[str, str]:
        key = setting_key(typed)
        setting = cls._setting(key)
        shorthands = cls.SHORTHANDS.get(setting.key if setting else key, {})
        word = value.lower()
        if meaning := shorthands.get("true" if word in _YES else "false" if word in _NO else "", shorthands.get(word)):
            return meaning
        if setting is None and shorthands:
            raise Refused(f"{key}: {quoted(value)} is not {' or '.join(shorthands)}.")
        if setting is None:
            raise no_such_setting(typed, [each.key for each in cls.SETTINGS])
        try:
            return {setting.key: setting.format(setting.parse(value))}
        except Refused as refusal:
            same = [word for word, meaning in shorthands.items() if setting.key in meaning]
            others = f" It may also be {' or '.join(same)}." if same else ""
            raise Refused(f"{setting.key}: {refusal}{others}") from None

    @classmethod
    def _setting(cls, key: str) -> Setting | None:
        return next((each for each in cls.SETTINGS if key == each.key or key in each.short_keys), None)
