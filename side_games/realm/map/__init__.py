"""Hexes and settlements, and what each member knows of them."""
