"""A roll to learn on. It belongs to no princess, and nothing of it is kept."""
