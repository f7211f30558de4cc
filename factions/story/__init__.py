"""What the chronicle says of a faction: how its relations came to be, and where it has appeared."""
