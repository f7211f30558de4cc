"""The stated limits on what people enter. Each is far above real use."""

from dice.service import LARGEST_POOL

NAME = 120
SENTENCE = 500
TALK = 4_000
"""Of one post in the log."""
NOTES = 20_000
ENTRY = 100_000
"""Of a journal entry's text, and of a GM-only part."""
FOLDER = 300
"""Of the whole path of an entry's folder."""
ALIASES = 30
TAG = 60
TAGS = 30
"""On one journal entry."""
COUNTER = 99
PIPS = LARGEST_POOL // 4
"""Of a count that is drawn pip by pip, or becomes dice."""
GAME_SESSIONS = 20_000
"""In an archive. A group that moves in from paper may start as high as 9,999, and play on."""
ROWS = 500
"""Of any one kind that people add by hand (clocks, princesses, kingdoms), in one campaign."""
ENTRIES = 2_000
"""Public ones in a journal, and as many secret ones."""
IMPORTED_ROWS = 4 * ROWS
"""Of any one kind that a page lists whole, in an archive."""
DAYS_TO_TAKE_BACK = 30
"""After a campaign, a kingdom or a princess is deleted."""
