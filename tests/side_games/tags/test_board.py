import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.removed_rows import take_out
from side_games.tags.models import Bearer, Status, Tag
from tests.side_games.tags.factories import BearerFactory, DeedFactory, StatusFactory, TagFactory
from tests.table import Browser, fresh, play, told


def test_a_princess_joins_with_tags_from_her_sheet(player, hero):
    princess = hero.princess
    hero.delete()
    princess.weapon = "A silver ladle"
    princess.save()
    Browser(player).send("tags_join", princess)
    assert Tag.objects.filter(bearer__princess=princess, name="A silver ladle").exists()


def test_a_hero_outlives_her_princess(gm, hero):
    def delete(move, princess):
        take_out(move, princess)
        move.say("Gone")

    play(gm, delete, hero.princess)
    assert hero.name in Browser(gm).open("tags").text


def test_a_guest_answers_to_the_player_she_is_handed_to(gm, player, teammate, hero):
    Browser(gm).send("tags_new", "hero", name="Pip", might=0, holder=teammate.ref)
    guest = Bearer.objects.get(name="Pip")
    assert [Browser(each).open("tags_act", guest).status_code for each in (teammate, player)] == [200, 403]


def test_a_secret_challenge_shows_nowhere_until_it_is_revealed(gm, player, hero):
    Browser(gm).send(
        "tags_new", "challenge", name="Hag", might=1, hindering="Hagfire", limits="hurt-4", secret="on"
    )
    browser = Browser(player)

    def shown():
        pages = browser.open("tags"), browser.open("tags_act", hero), browser.open("search", q="hag")
        return ["Hag" in text for text in (told(player), *(each.text for each in pages))]

    assert not any(shown())
    Browser(gm).send("tags_reveal", Bearer.objects.get(name="Hag"))
    assert all(shown())


def test_statuses_stack_reduce_and_are_set_by_hand(player, hero):
    browser = Browser(player)
    browser.send("tags_add", hero, hindering="wounded-2, wounded-2")
    status = Status.objects.get()
    browser.send("tags_nudge", status, delta=-1)
    assert fresh(status).marks == {1, 2}
    browser.send("tags_status", status, marks=[5], helps=False)
    assert str(fresh(status)) == "wounded-5"


@pytest.mark.parametrize(
    ("typed", "message"),
    [("", "at least one"), ("tired-7", "from 1 to 6"), ("x" * 121, "at most 120"), ("a, A", "already has")],
)
def test_a_mistake_in_tags_is_named(player, hero, typed, message):
    assert message in Browser(player).send("tags_add", hero, helpful=typed).text
    assert not Tag.objects.exists()


def test_the_catalogue_is_searched_by_its_suggestions_too(player, hero):
    found = Browser(player).open("tags_actions", q="QUILTED petticoats").text
    assert "Blocking or Soaking" in found
    assert "Dodging an Attack" not in found


def test_queries_do_not_grow_with_the_board(gm, hero):
    browser = Browser(gm)

    def count():
        guest = BearerFactory(campaign=hero.campaign, kind="hero")
        for make in (TagFactory, StatusFactory, DeedFactory):
            make(bearer=guest)
        with CaptureQueriesContext(connection) as queries:
            browser.open("tags")
            browser.open("tags_act", hero)
        return len(queries)

    count()
    assert count() == count()
