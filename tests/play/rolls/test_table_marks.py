"""A row that ends in a mark is applied by the site."""

import pytest

from play.models import Consequence, Trouble
from princesses.models import Princess
from tests.factories import HarmFactory, KingdomFactory
from tests.play.rolls.pages import Dialog
from tests.table import fresh, told

HEARTS, COINS, LOOSE_SPARK, LOST_SPARK = 72, 84, 99, 100
FAVOUR, DESTRUCTIVE_SURGE = 5, 14


def draw(member, *dice, table="table/local-surges", link=None, **changes):
    Dialog(member, "roll_table", **(link or {})).submit(dice, table=table, **changes)


def test_coins_add_a_d4_of_treasure(gm, kingdom):
    draw(gm, COINS, 3)
    assert fresh(kingdom).treasure == kingdom.treasure + 3


def test_it_happens_in_the_kingdom_whose_table_it_was_rolled_at(gm, host, kingdom):
    thornmere = KingdomFactory(campaign=gm.campaign, name="Thornmere")
    assert f"?kingdom={kingdom.ref}" in host.table().text
    draw(gm, COINS, 3, link={"kingdom": thornmere.ref})
    assert (fresh(kingdom).treasure, fresh(thornmere).treasure) == (kingdom.treasure, thornmere.treasure + 3)


def test_hearts_heal_every_princess(gm, wren, isolde):
    harms = [HarmFactory(princess=wren, level=2), HarmFactory(princess=isolde, level=3)]
    draw(gm, number=HEARTS)
    assert [fresh(harm).level for harm in harms] == [1, 2]


def test_whoever_lacks_spark_rolls_to_catch_it(gm, wren, isolde):
    Princess.objects.filter(pk=wren.pk).update(spark=1)
    draw(gm, LOOSE_SPARK)
    Dialog(wren.holder, "roll", wren, "spark", answers=Consequence.objects.get().ref).submit((6, 2))
    assert (fresh(wren).spark, Consequence.objects.count()) == (4, 0)


def test_a_die_or_the_gm_picks_who_loses_spark(gm, wren, isolde):
    draw(gm, LOST_SPARK, 2)
    draw(gm, LOST_SPARK, princess=wren.ref)
    waiting = Consequence.objects.order_by("pk")
    assert [(each.princess, each.effect) for each in waiting] == [
        (isolde, "lose-spark"),
        (wren, "lose-spark"),
    ]


@pytest.mark.parametrize(("row", "effect"), [(FAVOUR, "favour"), (DESTRUCTIVE_SURGE, "destructive-surge")])
def test_a_marked_complication_waits_for_the_gm_to_settle_it(gm, host, row, effect):
    draw(gm, row, table="table/complications")
    trouble = Trouble.objects.get(effect=effect)
    assert trouble.ref in host.table().text


def test_a_secret_draw_shows_the_players_nothing(gm, player, kingdom):
    draw(gm, COINS, secret="on")
    draw(gm, FAVOUR, table="table/complications", secret="on")
    assert (fresh(kingdom).treasure, Trouble.objects.get().is_secret) == (kingdom.treasure, True)
    assert ("It changes nothing" in told(gm), told(player)) == (True, "")


def test_a_player_cannot_roll_herself_treasure(player, kingdom):
    draw(player, COINS)
    assert fresh(kingdom).treasure == kingdom.treasure


def test_a_complication_that_was_held_back_gives_when_it_is_sprung(gm, host, kingdom, wren):
    harm = HarmFactory(princess=wren, level=3)
    trouble = Trouble.objects.create(
        campaign=gm.campaign, kingdom=kingdom, name="Spa day", effect="heal-harm", is_later=True
    )
    host.do("spring_trouble", trouble)
    host.do("spring_trouble", trouble)
    assert fresh(harm).level == 2
