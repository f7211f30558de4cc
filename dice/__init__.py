"""Pools of six-sided dice: rolling, reading and exact odds."""
