"""The journal: entries for people, places and lore, and the links between them."""
