"""The system's clipboard, which on Windows another program may be holding."""

import pygame

from visualizer.words import BadInput


def get() -> str:
    try:
        return pygame.scrap.get_text()
    except pygame.error:
        raise BadInput("app.clipboard-busy") from None


def put(text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        raise BadInput("app.clipboard-busy") from None
