"""Moments to pixels. Drawing changes nothing but the canvas, so the window and the exports share it."""

import os

from visualizer.words import BadInput

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

# The distributions pygame and pygame-ce overwrite each other's files.
if not getattr(pygame, "IS_CE", False):
    raise BadInput("cli.wrong-pygame")
