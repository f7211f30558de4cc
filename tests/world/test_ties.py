import math
import random
from itertools import combinations, pairwise

import pytest
from bs4 import BeautifulSoup

from campaigns.models import Tie
from campaigns.search_items import key_of
from campaigns.world.ties import rules
from tests import factories


def tie(seat, source, words, target, **more):
    seat.do("add_tie", source=key_of(source), words=words, target=key_of(target), **more)
    return Tie.objects.latest("pk")


def drawn(seat, **query):
    web = BeautifulSoup(seat.open("ties", **query).text, "html.parser").select_one("svg.web")
    return {label.text for label in web.select(".label")}


def test_the_web_draws_ties_and_memberships_over_a_table(host, guest, kingdom, princess):
    faction = factories.RelationFactory(kingdom=kingdom, faction__name="The Spoons").faction
    person = host.write("<b>Zoë</b> &", faction=faction.ref)

    tie(guest, princess, "owes", person)

    assert drawn(guest) == {princess.name, "<b>Zoë</b> &", "The Spoons"}
    assert f"{princess.name} owes <b>Zoë</b> &" in guest.reads("ties")
    assert "<b>Zoë</b> & belongs to The Spoons" in guest.reads("ties")
    assert "owes" in guest.reads("search", q="owes").partition("Ties")[2]


def test_a_tie_to_a_secret_person_appears_with_her(host, guest, princess):
    person = host.write("Vesper", secret="on")

    entry = host.do("add_tie", source=key_of(person), words="stalks", target=key_of(princess))

    assert set(entry.news["topics"].values()) == {""}
    assert "stalks" not in guest.reads("ties")
    host.do("reveal_journal_entry", person)
    assert "Vesper stalks" in guest.reads("ties")


def test_a_secret_tie_waits_for_its_own_reveal(host, guest, princess):
    secret = tie(host, host.write("Vesper"), "is the aunt of", princess, secret="on")
    assert "aunt" not in guest.reads("ties")

    host.do("reveal_tie", secret)

    assert "Vesper is the aunt of" in guest.reads("ties")


def test_a_tie_goes_with_its_person_and_returns_with_her(host, princess):
    person = host.write("Vesper")
    tie(host, princess, "owes", person)

    removing = host.insist("remove_journal_entry", person)
    assert "owes Vesper" not in host.reads("ties")

    host.do("undo", removing)
    assert "owes Vesper" in host.reads("ties")


def test_a_tie_to_herself_or_a_repeated_one_is_refused(guest, princess):
    person = guest.write("Vesper")
    tie(guest, princess, "owes", person)
    sent = {"source": key_of(princess), "words": "owes"}

    assert "someone else" in guest.refused("add_tie", target=key_of(princess), **sent)
    assert "already" in guest.refused("add_tie", target=key_of(person), **sent)


def test_the_web_around_someone_reaches_two_ties_out(host):
    chain = [host.write(name) for name in "ABCD"]
    for one, other in pairwise(chain):
        tie(host, one, "knows", other)

    assert drawn(host, around=key_of(chain[0])) == {"A", "B", "C"}


@pytest.mark.parametrize("size", [2, 9, 25, 60])
def test_no_figure_is_drawn_on_another_or_off_the_edge(size):
    rng = random.Random(size)
    threads = [rules.Thread(*map(str, rng.sample(range(size), 2)), "knows") for _ in range(size + size // 3)]

    web = rules.weave(threads).tall

    assert web == rules.weave(threads).tall
    points = [(point.x, point.y) for point in web.points.values()]
    assert all(0 < x < web.width and 0 < y < web.height for x, y in points)
    assert min(math.dist(*pair) for pair in combinations(points, 2)) > 2 * rules.KNOT_RADIUS
