import pytest

from campaigns.models import Entry
from pw_site.discord.address import parse_address
from pw_site.discord.models import Webhook
from tests.discord.mock import NUMBER, TOKEN, URL
from tests.table import Browser, state_of, told

PATH = f"/api/webhooks/{NUMBER}/{TOKEN}"


@pytest.mark.parametrize("start", ["discord.com/api", "discordapp.com/api", "ptb.discord.com/api/v10"])
def test_discords_own_urls_are_read(start):
    address = parse_address(f"https://{start}/webhooks/{NUMBER}/{TOKEN}?thread_id={NUMBER}")
    assert address.url("") == f"/api/v10/webhooks/{NUMBER}/{TOKEN}?wait=true&thread_id={NUMBER}"
    assert TOKEN not in repr(address)


@pytest.mark.parametrize(
    "text",
    [
        f"http://discord.com{PATH}",
        f"https://discord.com.invalid{PATH}",
        f"https://discord.com@site.invalid{PATH}",
        f"https://me@discord.com{PATH}",
        f"https://discord.com:8443{PATH}",
        f"https://site.invalid/{URL}",
        f"{URL}/../other",
        f"{URL}/slack",
        f"{URL}?to=elsewhere",
        f"{URL}#x",
        f"{URL}\n",
        URL.replace("1", "١"),
        f"https://discord.com/api/webhooks/{NUMBER}",
    ],
)
def test_nothing_else_is(text):
    with pytest.raises(ValueError, match="not a Discord webhook"):
        parse_address(text)


def test_the_url_is_never_shown_or_recorded(gm):
    browser = Browser(gm)
    for mistake in ({"address": f"{URL}/oops", "posts": "rolls"}, {"address": URL}):
        response = browser.post(browser.url("discord"), mistake)
        assert (response.status_code, TOKEN in response.text) == (422, False)
    assert browser.send("discord", address=f" {URL} ", posts="rolls").status_code == 204
    assert Webhook.objects.get().token == TOKEN
    assert TOKEN not in f"{browser.open('discord').text}{list(Entry.objects.values())}{state_of(gm.campaign)}"
    assert not Entry.objects.get().can_be_undone


def test_the_gm_changes_what_is_posted_and_disconnects(gm, player):
    browser = Browser(gm)
    assert browser.send("discord", posts="rolls").status_code == 422
    browser.send("discord", address=URL, posts="rolls")
    browser.send("discord", posts=["waits", "recaps"])
    assert Webhook.objects.values_list("posts", "token").get() == (["recaps", "waits"], TOKEN)
    assert "now posts to Discord: recaps and rumours, whom a step waits for" in told(player)
    token = browser.send("disconnect_discord").context["question"].token
    assert Webhook.objects.exists()
    browser.send("disconnect_discord", confirmed=token)
    assert not Webhook.objects.exists()
