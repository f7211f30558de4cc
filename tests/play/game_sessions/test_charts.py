from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.rules import audience
from dice.service import Outcome, PoolResult, dice_in
from play.game_sessions.moves.advancement import end_game_session
from play.game_sessions.queries.charts import Charts, luck_of_all
from play.game_sessions.rules.luck import Luck
from play.game_sessions.rules.trends import Trend
from play.models import Roll, Sitting
from play.rolls.moves.rolls import roll_fortune
from play.rolls.rules.choices import FortuneChoices
from tests.factories import RelationFactory
from tests.table import Browser, fresh, play, undo


def rolled(member, throws, **fields):
    shared = {"campaign": member.campaign, "roller": member, "choices": {}, "game_session": 1, **fields}
    Roll.objects.bulk_create(Roll(pool=pool, faces=list(faces), **shared) for pool, faces in throws)


@pytest.mark.parametrize("pool", [-1, 0, 1, 2, 3])
def test_the_database_reads_every_throw_as_the_dice_service_does(player, pool):
    throws = [(pool, faces) for faces in product(range(1, 7), repeat=dice_in(pool))]
    rolled(player, throws)
    [(_, luck)] = luck_of_all(player)
    assert luck.counts == Counter((pool, PoolResult(*throw).outcome) for throw in throws)
    assert [luck.expected(each) for each in Outcome] == [luck.rolled(each) for each in Outcome]


def test_each_roll_is_expected_by_its_own_pool():
    luck = Luck({(1, Outcome.FUMBLE): 2, (2, Outcome.SUCCESS): 1})
    assert luck.expected(Outcome.FUMBLE) == Fraction(2, 6) + Fraction(1, 36)


@pytest.mark.parametrize(
    ("good", "bad", "verdict"),
    [
        (9, 0, "Too few"),
        (39, 61, "Unluckier"),
        (40, 60, "Ordinary"),
        (60, 40, "Ordinary"),
        (61, 39, "Luckier"),
    ],
)
def test_forty_to_sixty_of_a_hundred_even_chances_is_ordinary(good, bad, verdict):
    assert Luck({(1, Outcome.PARTIAL): good, (1, Outcome.FAILURE): bad}).verdict.startswith(verdict)


def test_a_secret_roll_counts_only_for_those_who_may_see_it(gm, player, teammate):
    rolled(player, [(1, [6])], audience=audience.only(player.ref))
    rolled(gm, [(1, [1])], audience=audience.GMS)
    assert [member for member, _ in luck_of_all(gm)] == [gm, player]
    assert [member for member, _ in luck_of_all(player)] == [player]
    assert "Nobody has rolled yet" in Browser(teammate).open("charts").text


def test_an_undone_roll_does_not_count(gm, kingdom):
    entry = play(gm, roll_fortune, FortuneChoices(), dice=[6] * 6)
    assert len(luck_of_all(gm)) == 1
    undo(gm, entry, confirm=True)
    assert luck_of_all(gm) == []


def test_a_line_runs_through_each_closing_to_the_present(gm, kingdom):
    relation = RelationFactory(kingdom=kingdom, level=-1, faction__name="<b>Moths</b>")
    play(gm, end_game_session, 1, confirm=True)
    kingdom.treasure, relation.level = 7, 2
    kingdom.save()
    relation.save()
    charts = Charts(fresh(gm), fresh(kingdom))
    assert {trend.name: trend.values for trend in charts.stats}["Treasure"] == {1: 2, 2: 7}
    assert charts.relations[0].rows == [("Now", "+2, friendly"), ("1", "−1, cool")]
    assert "<b>Moths" not in Browser(gm).open("charts").text


def test_equal_game_sessions_share_a_row_and_a_gap_breaks_the_line():
    trend = Trend("Moths", {1: 3, 2: 3, 3: 3, 6: 3, 7: 3}, first=1, now=7)
    assert trend.rows == [("Now", "3"), ("6", "3"), ("1–3", "3")]
    assert trend.line.count("M") == 2


def test_a_long_campaign_takes_no_more_queries(campaign, player, teammate, kingdom):
    browser = Browser(player)

    def queries():
        with CaptureQueriesContext(connection) as made:
            assert browser.open("charts").status_code == 200
        return len(made)

    rolled(player, [(1, [4])])
    queries()
    at_first = queries()
    rolled(teammate, [(2, [4, 1])] * 100)
    closing = {"stats": {"tier": 1}, "relations": {"Moths": 1}}
    Sitting.objects.bulk_create(
        Sitting(campaign=campaign, kingdom=kingdom, game_session=n, closing=closing) for n in range(1, 500)
    )
    type(campaign).objects.update(game_session=500)
    assert queries() == at_first
    assert "1–499" in browser.open("charts").text
