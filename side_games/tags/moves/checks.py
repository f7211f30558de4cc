"""Who may act for a hero."""

from side_games.ownership import Ownership

OWNERSHIP = Ownership("Only a GM, or whoever plays this hero, can do that.")
