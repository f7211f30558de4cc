"""Reading the journal, ties, factions, maps and the kingdom's picture."""
