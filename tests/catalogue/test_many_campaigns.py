from django.db import connection
from django.test.utils import CaptureQueriesContext

from catalogue.queries import book_in_play
from tests.factories import CampaignFactory


def test_fifty_campaigns_in_play_at_once_all_keep_their_books(db):
    campaigns = CampaignFactory.create_batch(50)
    books = [book_in_play(campaign) for campaign in campaigns]
    with CaptureQueriesContext(connection) as queries:
        again = [book_in_play(campaign) for campaign in campaigns]
    assert len(queries) == 0
    assert again == books


def test_campaigns_share_the_sites_entries_in_memory(db):
    first, second = (book_in_play(campaign) for campaign in CampaignFactory.create_batch(2))
    assert first["boon/heartful"] is second["boon/heartful"]
