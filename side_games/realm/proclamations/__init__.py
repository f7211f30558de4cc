"""The first phase of a turn: what each ruler says to the people."""
