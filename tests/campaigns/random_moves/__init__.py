"""The moves that the undo properties draw from. Every module here is found by itself.

A feature adds a module with a list called `MOVES`. Each item takes the `Game` (`tests/campaigns/game.py`) and
plays one move with `game.play`. It need not be legal: a refusal, or `game.any` finding no row, is skipped.
A test checks that each one does get played.
"""
