"""Moments to pixels. Nothing here keeps state, so the window and the exports draw through the same code."""

import os

from visualizer.words import BadInput

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

# The distributions pygame and pygame-ce overwrite each other's files.
if not getattr(pygame, "IS_CE", False):
    raise BadInput("cli.wrong-pygame")
