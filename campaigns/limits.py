"""The stated limits on what people enter. Each is far above real use."""

NAME = 120
SENTENCE = 500
NOTES = 20_000
COUNTER = 99
ROWS = 500
"""Of any one kind that people add by hand (clocks, princesses, kingdoms), in one campaign."""
DAYS_TO_TAKE_BACK = 30
"""After a campaign or a princess is deleted."""
