import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Clock
from campaigns.moves import clocks
from campaigns.rules import audience
from princesses.models import PrivateNote
from tests.api.bot import Bot
from tests.factories import ClockFactory, HarmFactory, PrincessFactory, RelationFactory, SubjectFactory
from tests.table import play


def texts(page):
    return [entry["lines"][0]["text"] for entry in page["entries"]]


def test_a_princess_reads_as_her_sheet(kingdom, player):
    princess = PrincessFactory(kingdom=kingdom, holder=player, flash=2, swift=1, stress=3)
    HarmFactory(princess=princess, level=2, text="Singed")
    sheet = Bot(player).read(f"princesses/{princess.ref}")
    assert (sheet["stress"]["value"], sheet["actions"]["flash"], sheet["attributes"]["prowess"]) == (3, 2, 2)
    assert sheet["harm"] == [{"level": 2, "text": "Singed"}]
    assert (sheet["player"], sheet["kingdom"]) == (player.name, kingdom.ref)


def test_a_kingdom_reads_as_its_sheet(realm, player):
    kingdom = realm(chaos=4)
    SubjectFactory(kingdom=kingdom)
    RelationFactory(kingdom=kingdom, level=-2, faction__name="Moths")
    sheet = Bot(player).read(f"kingdoms/{kingdom.ref}")
    assert sheet["stats"]["chaos"] == {"value": 4, "limit": 10}
    assert [each["name"] for each in sheet["subjects"]] == ["Bakers"]
    assert [(each["name"], each["level"]) for each in sheet["relations"]] == [("Moths", -2)]


@pytest.fixture
def everything(gm, princess, teammate):
    """All that a bot can read of a campaign with secrets in it."""
    play(gm, clocks.start_clock, "Secret: plot", 4, "hostile", "secret")
    play(gm, clocks.start_clock, "Doom", 17, "hostile", "name-only")
    plot, doom = Clock.objects.all()
    play(gm, clocks.tick_clock, doom, 13)
    Bot(gm).post("fortune-roll", pool=1, faces=[1], clock=plot.ref)
    Bot(gm).post("fortune-roll", pool=1, question="Secret: roll", secret=True)
    PrivateNote.objects.create(
        campaign=gm.campaign,
        princess=princess,
        text="Secret: note",
        audience=audience.only(princess.holder.ref),
    )
    paths = ["clocks", "chronicle", "kingdoms", "princesses", f"princesses/{princess.ref}"]
    paths += [f"kingdoms/{princess.kingdom.ref}", f"clocks/{doom.ref}"]
    return lambda bot, **query: json.dumps([bot.read(path, **query) for path in paths])


def test_secrets_and_hidden_counts_reach_only_those_who_may_see_them(everything, gm, teammate, player):
    secrets = ["Secret: plot", "Secret: roll", "Secret: note", "13/17", '"segments": 17', '"filled": 13']
    whole = everything(Bot(gm))
    assert [each for each in secrets if each not in whole] == []
    assert [each for each in secrets if each in everything(Bot(player))] == ["Secret: note"]
    for seen in (
        everything(Bot(teammate)),
        everything(Bot(gm), public_only="true"),
        everything(Bot(gm, "public"), public_only="false"),
    ):
        assert [each for each in secrets if each in seen] == []
        assert "Doom" in seen
        assert "Fortune" in seen


def test_the_chronicle_pages_both_ways_past_secrets(gm, player):
    for name in "ABCDE":
        play(gm, clocks.start_clock, name, 4, "hostile", "name-only")
        secret = play(gm, clocks.start_clock, "Plot", 4, "hostile", "secret")
    bot = Bot(player)
    latest = bot.read("chronicle", limit=2)
    assert (texts(latest), latest["has_newer"]) == (["New clock: D", "New clock: E"], False)
    first = bot.read("chronicle", limit=3, before=latest["older"])
    assert (texts(first), first["older"]) == ([f"New clock: {name}" for name in "ABC"], None)
    following = bot.read("chronicle", limit=1, after=first["newer"])
    assert (texts(following), following["has_newer"]) == (["New clock: D"], True)
    quiet = bot.read("chronicle", after=latest["newer"])
    assert (quiet["entries"], quiet["newer"]) == ([], latest["newer"])
    assert bot.get("chronicle", after=secret.ref).status_code == 404


@pytest.mark.parametrize("query", [{"limit": 0}, {"limit": 201}, {"limit": "x"}, {"after": "\0"}])
def test_a_bad_query_is_named(player, query):
    response = Bot(player).get("chronicle", **query)
    assert (response.status_code, list(response.json()["fields"])) == (422, list(query))


@pytest.mark.parametrize("path", ["princesses", "clocks", "chronicle"])
def test_queries_do_not_grow_with_rows(gm, kingdom, path):
    bot, counts = Bot(gm), []
    for _ in range(3):
        HarmFactory(princess__kingdom=kingdom, princess__holder=gm)
        play(gm, clocks.tick_clock, ClockFactory(campaign=gm.campaign), 1)
        with CaptureQueriesContext(connection) as queries:
            bot.read(path)
        counts.append(len(queries))
    assert counts[1] == counts[2]
