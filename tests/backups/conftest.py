import pytest

from campaigns.moves.clocks import start_clock
from tests.table import play


@pytest.fixture(autouse=True)
def data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def alarm(transactional_db, gm):
    play(gm, start_clock, "Alarm", 12)
    return gm.campaign.clock_set.get()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "site.jsonl.gz"
