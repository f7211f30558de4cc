"""Tarot challenges: parties, contests and live events, settled by cards."""
