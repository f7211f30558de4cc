import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.engine.refusals import Refused
from side_games.tarot.models import Deathblow, Discard, Excursion, Petition
from side_games.tarot.moves import challenges, deathblows, downtime, excursions
from side_games.tarot.moves.participants import cross_stars
from tests.factories import MemberFactory
from tests.side_games.tarot.factories import GiftFactory, ParticipantFactory
from tests.table import Browser, fresh, play, question, told


@pytest.fixture
def blow(gm, player, wren, marquis):
    play(gm, cross_stars, marquis, 4)
    play(player, deathblows.aim_deathblow, marquis, wren)
    return Deathblow.objects.get()


def test_a_deathblow_needs_four_lost_stars(gm, player, wren, marquis):
    play(gm, cross_stars, marquis, 3)
    with pytest.raises(Refused, match="not incapacitated"):
        play(player, deathblows.aim_deathblow, marquis, wren)


def test_joining_the_shift_stops_the_blow(blow, player, teammate, wren, marquis):
    assert (
        Browser(teammate).send("tarot_speak", blow, words="I was wrong.", shift="The Penitent").status_code
        == 204
    )
    assert "I was wrong." in Browser(player).open("tarot").text
    assert (
        Browser(player).send("tarot_shift", blow, joiner=wren.ref, archetype="The Merciful").status_code
        == 204
    )
    assert (fresh(marquis).archetype, fresh(wren).archetype) == ("The Penitent", "The Merciful")
    assert not Deathblow.objects.exists()


def test_if_nobody_joins_the_target_dies(blow, gm, teammate, marquis):
    assert "chance to speak" in question(gm, deathblows.land_deathblow, blow)
    play(teammate, deathblows.speak_last_words, blow)
    play(gm, deathblows.land_deathblow, blow, confirm=True)
    assert fresh(marquis).fate == "dead"


def test_healing_lifts_a_deathblow(blow, gm, marquis):
    play(gm, cross_stars, marquis, -1)
    assert not Deathblow.objects.exists()


def test_an_excursion_parts_the_party_and_ends_in_a_pumpkin(gm, player, wren, marquis):
    Browser(gm).send("tarot_set_out", name="the mill", driver="Barnaby", segments=4, travellers=[wren.ref])
    with pytest.raises(Refused, match="not in the same place"):
        play(player, challenges.start_contest, wren, marquis)
    play(gm, excursions.tick_excursion, trip := Excursion.objects.get(), 9)
    assert "4/4" in Browser(player).open("tarot").text
    with pytest.raises(Refused, match="pumpkin"):
        play(player, excursions.end_excursion, trip)
    play(gm, excursions.end_excursion, trip, confirm=True)
    assert not Excursion.objects.exists()


def test_a_spread_goes_only_to_those_involved(campaign, gm, player, teammate, watcher, wren, marquis):
    def known_to(member):
        browser = Browser(member)
        return browser.open("tarot_downtime").text + browser.open("tarot").text + told(member)

    play(player, downtime.request_downtime, wren, "Bribe the tailor", [marquis])
    assert "Bribe" not in known_to(teammate)
    play(gm, downtime.draw_spread, Petition.objects.get(), [marquis], "It goes badly", dice=[1, 1, 1])
    secrets = ["Bribe", "The Fool", "The Magician", "The High Priestess", "It goes badly"]
    for member, sees in (
        (player, True),
        (teammate, True),
        (watcher, False),
        (MemberFactory(campaign=campaign), False),
    ):
        known = known_to(member)
        assert [each in known for each in secrets] == [sees] * 5
    assert not Discard.objects.exists()


def test_one_request_each_per_game_session(player, wren):
    play(player, downtime.request_downtime, wren, "A ball")
    with pytest.raises(Refused, match="has made a request"):
        play(player, downtime.request_downtime, wren, "Another")


def test_real_cards_for_a_spread_are_three_different_ones(gm, player, wren):
    play(player, downtime.request_downtime, wren, "A ball")
    browser = Browser(gm)
    petition = Petition.objects.get()
    assert "three different" in browser.send("tarot_spread", petition, helps=0, hinders=0, outcome=2).text
    browser.send("tarot_spread", petition, helps=0, hinders=1, outcome=2)
    assert [card.number for card in fresh(petition).spread] == [0, 1, 2]


def test_name_tags_show_stars_and_keep_names_as_text(campaign, watcher):
    ParticipantFactory(campaign=campaign, name="Zoë <b>&</b>", stars_lost=2)
    html = Browser(watcher).open("tarot_name_tags").text
    assert "Zoë &lt;b&gt;&amp;&lt;/b&gt;" in html
    assert "2 of 4 stars crossed off: injured" in html


def test_a_larger_party_costs_no_more_queries(campaign, gm, wren):
    browser = Browser(gm)
    counts = []
    for _ in range(3):
        guest = ParticipantFactory(campaign=campaign)
        GiftFactory(participant=guest)
        play(gm, challenges.start_contest, wren, guest)
        play(gm, challenges.face_challenge, guest, "cups", 1)
        with CaptureQueriesContext(connection) as queries:
            browser.open("tarot")
        counts.append(len(queries))
    assert counts[1] == counts[2]
