"""Which tests a run takes."""

from pathlib import Path

import pytest

TESTS = Path(__file__).parent
# These start servers on the run's kind of database, with none of pytest-django's fixtures.
_WITH_THEIR_OWN_DATABASE = (TESTS / "serving",)
# The sweeps here are about the pages or the rules, and their moves have tests on both databases.
_SWEPT_ON_ONE_DATABASE = (
    TESTS / "play" / "test_long_campaigns.py",
    TESTS / "side_games" / "realm" / "turn" / "test_simulation.py",
    TESTS / "campaigns",
    TESTS / "side_games" / "test_undo_keeps_the_rules.py",
)


# Of the browser tests, only these: live updates and retries work differently on each database.
_SWEPT_ON_BOTH = (TESTS / "browser" / "test_live_updates.py", TESTS / "browser" / "test_taps.py")


def _uses_the_database(item):
    if item.path.is_relative_to(TESTS / "browser"):
        return item.path in _SWEPT_ON_BOTH
    if item.get_closest_marker("sweep") and any(map(item.path.is_relative_to, _SWEPT_ON_ONE_DATABASE)):
        return False
    return (
        "django_db_setup" in item.fixturenames
        or item.get_closest_marker("django_db") is not None
        or any(item.path.is_relative_to(folder) for folder in _WITH_THEIR_OWN_DATABASE)
    )


def pytest_itemcollected(item):
    if _uses_the_database(item):
        item.add_marker(pytest.mark.database)


def pytest_addoption(parser):
    parser.addoption("--sweeps", action="store_true", help="also run the slow tests that are marked `sweep`")


def pytest_collection_modifyitems(config, items):
    """A sweep runs only when it is asked for: by `--sweeps`, by `-m sweep`, or by the name of its file."""
    if config.option.sweeps or config.option.markexpr == "sweep":
        return
    named = {(config.invocation_params.dir / arg.partition("::")[0]).resolve() for arg in config.args}
    left_out = [item for item in items if item.get_closest_marker("sweep") and item.path not in named]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]
