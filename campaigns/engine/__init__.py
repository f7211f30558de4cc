"""Moves, and their undo."""
