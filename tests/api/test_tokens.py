import re

from django.test import Client
from django.urls import reverse

from campaigns.moves import members
from pw_site.api import tokens
from pw_site.api.models import Token
from tests.api.bot import Bot
from tests.factories import MemberFactory
from tests.table import Browser, play

PAGE = "/accounts/tokens/"


def make(member, **fields):
    return Browser(member).post(PAGE, {"name": "Overlay", "access": "read", **fields})


def test_a_token_is_shown_once_and_kept_only_as_a_hash(player):
    response = make(player)
    secret = re.search(r'value="(pw_[\w-]+)"', response.text)[1]
    assert "no-store" in response["Cache-Control"]
    assert secret not in Browser(player).get(PAGE).text + str(Token.objects.values().get())
    listed = Client().get("/api/v1/campaigns", headers={"Authorization": f"Bearer {secret}"}).json()
    assert [(each["slug"], each["role"]) for each in listed] == [(player.campaign.slug, "player")]


def test_sending_the_form_again_makes_no_second_token(player):
    make(player)
    assert "You have a token of that name" in make(player).text
    assert Token.objects.count() == 1


def test_an_account_holds_twenty_tokens(player):
    for number in range(20):
        tokens.issue(player.user, f"Bot {number}", "read")
    assert "at most 20 tokens" in make(player).text
    assert Token.objects.count() == 20


def test_a_token_for_one_campaign_lists_no_other(player, outsider):
    MemberFactory(user=player.user)
    assert len(Bot(player).read("/api/v1/campaigns")) == 2
    assert len(Bot(player, campaign=player.campaign).read("/api/v1/campaigns")) == 1
    assert make(player, campaign=outsider.campaign.slug).status_code == 422


def test_only_its_owner_revokes_a_token(player, gm):
    bot = Bot(player)
    revoke = reverse("revoke_api_token", args=[Token.objects.get().ref])
    Browser(gm).post(revoke)
    assert bot.get("clocks").status_code == 200
    Browser(player).post(revoke)
    assert bot.get("clocks").status_code == 401


def test_a_token_loses_what_its_user_loses(player, gm):
    bot = Bot(player)
    play(gm, members.remove_member, player, confirm=True)
    assert bot.get("clocks").status_code == 404
    player.user.is_active = False
    player.user.save()
    assert bot.get("/api/v1/campaigns").status_code == 401


def test_a_token_counts_only_in_the_header(player):
    secret = Bot(player).secret
    response = Client().get("/api/v1/campaigns", {"token": secret, "access_token": secret})
    assert (response.status_code, response["WWW-Authenticate"]) == (401, "Bearer")
    assert Bot(player).get(player.campaign.get_absolute_url()).status_code == 302


def test_the_page_shows_when_a_token_was_used(player):
    bot = Bot(player)
    assert "Never used" in Browser(player).get(PAGE).text
    bot.read("clocks")
    assert "Last used" in Browser(player).get(PAGE).text


def test_a_browser_on_another_origin_may_send_a_token(player):
    response = Client().options(Bot(player).root + "fortune-roll", headers={"Origin": "null"})
    assert (response.status_code, response["Access-Control-Allow-Origin"]) == (204, "*")
    assert "Authorization" in response["Access-Control-Allow-Headers"]
    assert "Access-Control-Allow-Credentials" not in response


def test_operations_keep_the_ids_that_generated_clients_are_named_by(client, db):
    paths = client.get("/api/v1/openapi.json").json()["paths"]
    ids = {operation["operationId"] for methods in paths.values() for operation in methods.values()}
    assert ids >= {
        "list_campaigns",
        "list_kingdoms",
        "read_kingdom",
        "list_princesses",
        "read_princess",
        "list_clocks",
        "read_clock",
        "read_chronicle",
        "read_odds",
        "roll_action",
        "roll_fortune",
        "tick_clock",
    }


def test_the_reference_shows_every_operation_and_its_links_lead_somewhere(client, db):
    document, html = client.get("/api/v1/openapi.json").json(), client.get("/api/v1/").text
    assert "/api/v1/campaigns/{slug}/clocks/{ref}/tick" in document["paths"]
    assert all(path in html for path in document["paths"])
    assert set(re.findall(r'href="#(\w+)"', html)) <= set(re.findall(r' id="(\w+)"', html))
    assert "Idempotency-Key" in html
