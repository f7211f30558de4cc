"""The order of the phases, the end of a turn, and undoing one."""
