"""Half-built programs, kept in drafts.json so that they survive quitting."""

import json
from contextlib import suppress

from visualizer.cards.deck import Program
from visualizer.game.level import Level
from visualizer.storage import data_folder, save_text


def _read() -> dict[str, list[str]]:
    """A draft is a few moves' work, so a damaged file is only begun again."""
    with suppress(OSError, ValueError, AttributeError, TypeError):
        drafts = json.loads((data_folder() / "drafts.json").read_bytes())
        return {id: list(map(str, cards)) for id, cards in drafts.items()}
    return {}


def draft_of(level: Level) -> Program:
    cards = _read().get(level.id, level.given)
    return tuple(dict.fromkeys(name for name in cards if name in level.cards))


def keep_draft(level: Level, program: Program) -> None:
    if program != draft_of(level):
        data_folder().mkdir(parents=True, exist_ok=True)
        save_text(data_folder() / "drafts.json", json.dumps({**_read(), level.id: program}, indent=2) + "\n")
