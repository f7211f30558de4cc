"""Carrying out the orders, with one module for each front and one for home."""
