"""The parts that a person of the journal plays in the game: a threat, a contact, an expert."""
