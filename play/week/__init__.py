"""The week between game sessions: what waits for each member, and when the group meets next."""
