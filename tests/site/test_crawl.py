"""Every link of the demo, as each role."""

import pytest
from django.test import Client

from pw_site.accounts.models import User
from tests.site.crawl import crawl

pytestmark = pytest.mark.sweep


@pytest.mark.parametrize("account", ["gm", "player1", "watcher", None])
def test_no_error_no_broken_link_no_repeated_id_and_no_leaked_secret(demo_campaign, account):
    client = Client(raise_request_exception=False)
    if account:
        client.force_login(User.objects.get(username=account))
    visits = crawl(client)
    if account:
        visits += crawl(client, "/c/demo/search/?q=secret", of_a_kind=0)
    assert len(visits) > (60 if account else 10)
    assert [(each.path, each.status, each.linked_from) for each in visits if each.status != 200] == []
    assert [(each.path, each.repeated_ids) for each in visits if each.repeated_ids] == []
    telling = [each.path for each in visits if "Secret:" in each.text]
    if account == "gm":
        assert "/c/demo/" in telling
        assert not [path for path in telling if "display" in path]
    else:
        assert telling == []
