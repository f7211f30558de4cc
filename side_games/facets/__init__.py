"""Facet conflicts: duels and battles, fought blow by blow."""
