"""Whole-site backups, in one format for both databases."""
