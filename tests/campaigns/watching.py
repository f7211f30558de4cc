"""Follows a campaign's state from move to move, without reading every table each time."""

import re
from contextlib import contextmanager

from django.db import connection

from tests.table import models_of_state, state_of

_WRITES_NOTHING = ("SELECT", "SAVEPOINT", "RELEASE", "ROLLBACK")


@contextmanager
def watching(campaign):
    """Gives a function that returns what `state_of` would.

    It learns which tables were written from the SQL, and not from the move's record, which undo trusts.
    """
    state = state_of(campaign)
    written = set()

    def note_writes(execute, sql, *more):
        if not sql.lstrip().upper().startswith(_WRITES_NOTHING):
            written.update(re.findall(r"\w+", sql))
        return execute(sql, *more)

    def current_state():
        stale = [model for model in models_of_state() if model._meta.db_table in written]
        written.clear()
        state.update(state_of(campaign, stale))
        return dict(state)

    with connection.execute_wrapper(note_writes):
        yield current_state
        assert current_state() == state_of(campaign), "A write went unnoticed."
