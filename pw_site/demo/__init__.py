"""A campaign in mid-play, made by playing it."""
