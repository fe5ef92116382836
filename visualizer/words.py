"""The wording, in the chosen language. The key `area.name` is `name` in `assets/words/LANGUAGE/area.toml`."""

import errno
import locale
import os
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from string import Formatter

from visualizer.storage import ASSETS, in_use

LANGUAGES = ("en", "ko")


def system_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "ko" if name.lower().startswith("ko") else "en"


_spoken: ContextVar[str] = ContextVar("spoken", default="")


class Voice:
    def __init__(self, language: str) -> None:
        self._chosen = language
        self.origin = 0  # the number that the first row and the first column go by

    @property
    def language(self) -> str:
        return _spoken.get() or self._chosen

    @language.setter
    def language(self, language: str) -> None:
        self._chosen = language


voice = Voice(system_language())


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """On this thread alone, so that the window keeps its own."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


@cache
def catalogue(language: str, area: str) -> dict[str, str]:
    return tomllib.loads((ASSETS / "words" / language / f"{area}.toml").read_text("utf-8"))


@cache
def _pieces(language: str, key: str) -> list[tuple[str, str | None, str | None, str | None]]:
    area, _, name = key.partition(".")
    return list(Formatter().parse(catalogue(language, area)[name]))


def has(key: str) -> bool:
    area, _, name = key.partition(".")
    return name in catalogue(voice.language, area)


def spell(value: object, noun: str | None = None) -> str:
    """A value as the reader sees it: cells from the chosen origin, and counts with their noun."""
    if isinstance(value, tuple):
        return f"({value[0] + voice.origin}, {value[1] + voice.origin})"
    text = f"{value:,}" if type(value) is int else str(value)
    if not noun:
        return text
    return f"{text} {noun}" if value == 1 else f"{text} {noun}s"


def say(key: str, /, **values: object) -> str:
    """The text under a key. In it, `{n:move}` gives "1 move" or "2 moves"."""
    pieces = _pieces(voice.language, key)
    return "".join([text + spell(values[name], noun) if name else text for text, name, noun, _ in pieces])


def pick(labels: Mapping[str, str], name: str) -> str:
    """A user's own text, in the chosen language if they gave it in that one."""
    return labels.get(f"{name}.{voice.language}") or labels.get(name, "")


class Phrase:
    """Words that are put into a language only when they are shown."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values

    def __str__(self) -> str:
        return say(self.key, **self.values)


class BadInput(Phrase, Exception):
    """Bad input, with a message that names the cause."""


def for_window(error: BadInput) -> Phrase:
    """Its wording without the command line's options, or the error itself if the window can do nothing about it."""
    if not has(key := f"{error.key}.window"):
        return error
    values = {name: for_window(value) if isinstance(value, BadInput) else value for name, value in error.values.items()}
    return Phrase(key, **values)


def explain(error: BadInput | OSError) -> Phrase:
    if isinstance(error, BadInput):
        return error
    key, path = f"system.{errno.errorcode.get(error.errno or 0)}", str(error.filename or "")
    if key == "system.EACCES":  # Windows has this one answer for several causes.
        if _can_list(path):
            key = "system.EISDIR"
        elif in_use(path):
            key = "system.in-use"
    return Phrase(key if has(key) else "system.other", path=path, reason=error.strerror or error)


def _can_list(path: str) -> bool:
    try:
        os.scandir(path).close()
    except OSError:
        return False
    return True
