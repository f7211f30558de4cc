"""The Prep page: the loose threads that the site gathers, and the world's turn between game sessions."""
