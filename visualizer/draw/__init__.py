"""Moments to pixels. Nothing here keeps state, so the window and the exports draw through the same code."""
