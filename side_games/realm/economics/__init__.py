"""The middle of a turn: secret orders, defences, and their resolution."""
