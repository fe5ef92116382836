"""Tries a program on many inputs, finds the smallest on which it fails, and names the fault."""
