"""A key press as the key table writes it, on any layout."""

import sys

import pygame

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
