"""The key table. It feeds the dispatch, the buttons, the help screen and docs/keys.md."""

import sys
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

import pygame

from visualizer.maze import DIRECTION_NAMES


class Command(NamedTuple):
    action: str  # a screen's method `do_ACTION`, and the wording `keys.ACTION`
    keys: str  # chords, with spaces between; "arrows" and the RANGES stand for each of those keys
    repeats: bool = False  # while held


GROUPS = {
    "play": (
        Command("play", "space f5"),
        Command("step", "right pagedown", repeats=True),
        Command("back", "left pageup", repeats=True),
        Command("over", "down", repeats=True),
        Command("out", "up", repeats=True),
        Command("next_backtrack", "shift+right", repeats=True),
        Command("previous_backtrack", "shift+left", repeats=True),
        Command("first", "home r"),
        Command("last", "end"),
        Command("faster", "+"),
        Command("slower", "-"),
        Command("cursor", "ctrl+arrows", repeats=True),
        Command("run_to_cursor", "enter"),
        Command("breakpoint", "f9"),
        Command("clear_breakpoints", "shift+f9"),
    ),
    "search": (
        Command("next_family", "tab"),
        Command("next_version", "v"),
        Command("order", "d"),
        Command("choose_order", "shift+d"),
        Command("compare", "c"),
        Command("code_language", "j"),
        Command("tree", "k"),
        Command("panels", "h"),
        Command("select_older", "shift+down", repeats=True),
        Command("select_newer", "shift+up", repeats=True),
        Command("ask", "a"),
        Command("export", "x"),
        Command("game", "g"),
    ),
    "own": (Command("check", "f6"),),
    "compare": (
        Command("left_search", "v"),
        Command("right_search", "tab"),
        Command("right_order", "d"),
        Command("choose_sides", "shift+d"),
        Command("leave_compare", "c"),
        Command("export", "x"),
        Command("game", "g"),
    ),
    "edit": (
        Command("move", "arrows", repeats=True),
        Command("toggle_wall", "space"),
        Command("stroke", "shift+arrows", repeats=True),
        Command("put_start", "s"),
        Command("put_exit", "x"),
        Command("resize", "r"),
        Command("clear", "delete"),
        Command("undo", "ctrl+z", repeats=True),
        Command("redo", "ctrl+y ctrl+shift+z", repeats=True),
        Command("done", "enter e"),
    ),
    "pick": (
        Command("move", "arrows", repeats=True),
        Command("put_start", "s"),
        Command("put_exit", "x"),
        Command("flip", "f"),
        Command("reread", "shift+f"),
        Command("done", "enter"),
    ),
    "browse": (
        Command("move", "arrows", repeats=True),
        Command("choose", "enter"),
        Command("parent", "backspace"),
        Command("place", "tab"),
        Command("system_dialog", "ctrl+o"),
    ),
    "map": (
        Command("move", "arrows", repeats=True),
        Command("choose", "enter space"),
        Command("game", "g"),
    ),
    "level": (
        Command("move", "arrows"),
        Command("answer", "enter space"),
        Command("option", "a-d"),
        Command("hint", "h"),
        Command("again", "r"),
        Command("code_language", "j"),
    ),
    "finish": (
        Command("choose", "enter space"),
        Command("again", "r"),
    ),
    "maze": (
        Command("bundled", "1-9"),
        Command("open", "o ctrl+o"),
        Command("previous_maze", "[ ctrl+pageup"),  # Many layouts have no key for a bracket.
        Command("next_maze", "] ctrl+pagedown"),
        Command("new", "n"),
        Command("edit", "e"),
        Command("flip", "f"),
        Command("reread", "shift+f"),
        Command("save", "ctrl+s"),
        Command("save_as", "ctrl+shift+s"),
        Command("paste", "ctrl+v"),
        Command("copy", "ctrl+c"),
        Command("copy_as", "ctrl+shift+c"),
    ),
    "board": (
        Command("zoom_in", "z", repeats=True),
        Command("zoom_out", "shift+z", repeats=True),
        Command("zoom_fit", "0"),
        Command("pan", "alt+arrows", repeats=True),
    ),
    "window": (
        Command("help", "? f1"),
        Command("close", "esc"),
        Command("blank", ". b"),
        Command("full_screen", "alt+enter f11"),  # macOS keeps F11 for itself.
        Command("larger", "ctrl++"),
        Command("smaller", "ctrl+-"),
        Command("theme", "t"),
        Command("language", "l"),
        Command("origin", "i"),
        Command("motion", "m"),
        Command("quit", "ctrl+q"),
    ),
}

RANGES = {"1-9": "123456789", "a-d": "abcd"}
_RENAMED = {"return": "enter", "escape": "esc", "page up": "pageup", "page down": "pagedown"}
_RENAMED |= {"=": "+", "/": "?", ")": "-"}  # The last is French, whose own minus is the 6.
_WITHOUT_NUM_LOCK = {
    "[7]": "home", "[8]": "up", "[9]": "pageup",
    "[4]": "left", "[5]": "clear", "[6]": "right",
    "[1]": "end", "[2]": "down", "[3]": "pagedown",
    "[0]": "insert", "[.]": "delete",
}  # fmt: skip
# With text input off, SDL says only what a key types without Shift. That and its place give the layout away.
_WITH_SHIFT = {
    (ord("ß"), pygame.KSCAN_MINUS): "?",  # German
    (ord("'"), pygame.KSCAN_MINUS): "?",  # Spanish, Italian, Portuguese, Swiss
    (ord("+"), pygame.KSCAN_MINUS): "?",  # Nordic
    (ord(","), pygame.KSCAN_M): "?",  # French, Belgian
    (ord(";"), pygame.KSCAN_COMMA): ".",  # French, Belgian
    (ord(";"), pygame.KSCAN_SEMICOLON): "+",  # Japanese
}
_BY_POSITION = {getattr(pygame, f"KSCAN_{letter.upper()}"): letter for letter in "abcdefghijklmnopqrstuvwxyz1234567890"}
_BY_POSITION |= {pygame.KSCAN_LEFTBRACKET: "[", pygame.KSCAN_RIGHTBRACKET: "]", pygame.KSCAN_PERIOD: "."}
_ON_A_MAC = {"ctrl": "Cmd", "alt": "Option"}
_SHOWN = {
    "right": "→",
    "left": "←",
    "up": "↑",
    "down": "↓",
    "arrows": "←↑→↓",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "1-9": "1–9",
    "a-d": "A–D",
    "-": "−",
}


def _name(key: int, place: int, held: int) -> str:
    name = pygame.key.name(key)
    num_lock = held & pygame.KMOD_NUM or sys.platform == "darwin"  # A Mac's keypad always types digits.
    on_keypad = len(name) == 3 and name[0] == "["
    in_other_script = not key or 127 < key < 0x110000
    if held & pygame.KMOD_SHIFT and (key, place) in _WITH_SHIFT:
        return _WITH_SHIFT[key, place]
    if in_other_script:
        return _BY_POSITION.get(place, "")
    if on_keypad:
        return name[1] if num_lock else _WITHOUT_NUM_LOCK.get(name, name[1])
    return _RENAMED.get(name, name)


def chord(event: pygame.Event) -> str:
    """A key press as the table writes it. Letters of other scripts go by their place on the keyboard."""
    held = getattr(event, "mod", 0)
    name, shift = _name(event.key, getattr(event, "scancode", 0), held), held & pygame.KMOD_SHIFT
    if len(name) == 1 and not name.isalpha():
        shift = 0  # Many layouts need it to type a digit or a sign.
    modifiers = (
        ("ctrl+", held & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
        ("alt+", held & pygame.KMOD_ALT),
        ("shift+", shift),
    )
    return "".join(prefix for prefix, down in modifiers if down) + name


@cache
def bindings(groups: tuple[str, ...]) -> dict[str, tuple[Command, tuple[Any, ...]]]:
    """Each chord's command and its arguments. The first group to claim a chord has it."""
    bound: dict[str, tuple[Command, tuple[Any, ...]]] = {}
    for command in (command for group in groups for command in GROUPS[group]):
        for keys in command.keys.split():
            variants: Iterable[tuple[str, tuple[Any, ...]]] = [(keys, ())]
            if keys.endswith("arrows"):
                variants = [(keys.replace("arrows", name), (way,)) for way, name in DIRECTION_NAMES.items()]
            elif keys in RANGES:
                variants = [(key, (index,)) for index, key in enumerate(RANGES[keys])]
            for pressed, arguments in variants:
                bound.setdefault(pressed, (command, arguments))
    return bound


def commands(groups: tuple[str, ...], group: str) -> list[Command]:
    """The group's commands that these groups leave a key for."""
    reachable = [command for command, _ in bindings(groups).values()]
    return [command for command in GROUPS[group] if command in reachable]


def chords_of(*actions: str) -> list[str]:
    """The chords of some of the window's own actions."""
    return [chord for chord, (command, _) in bindings(("window",)).items() if command.action in actions]


def label(keys: str, mac: bool = sys.platform == "darwin") -> str:
    """A chord as it is printed."""
    *modifiers, key = keys[:-1].split("+")
    key += keys[-1]
    renamed = _ON_A_MAC if mac else {}
    return "+".join([*(renamed.get(name, name.capitalize()) for name in modifiers), _SHOWN.get(key, key.capitalize())])


@cache
def key_of(groups: tuple[str, ...], action: str) -> str:
    found = (command for command, _ in bindings(groups).values() if command.action == action)
    return next((label(command.keys.split()[0]) for command in found), "")
