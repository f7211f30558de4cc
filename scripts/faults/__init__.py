"""Kills servers and restarts Postgres in mid-play. Run `python -m scripts.faults` in the checkout."""
