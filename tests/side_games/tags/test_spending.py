import pytest

from side_games.tags.models import Status, Tag, Threat
from side_games.tags.queries.pages import BoardPage
from tests.side_games.tags.factories import (
    BearerFactory,
    DeedFactory,
    LimitFactory,
    StatusFactory,
    TagFactory,
)
from tests.table import Browser, fresh, told


def spend(member, deed, effect, **data):
    return Browser(member).send("tags_spend", deed, effect, **data)


@pytest.mark.parametrize(("size", "left"), [("3", 0), ("tag", 1), ("once", 2)])
def test_prices(player, hero, size, left):
    deed = DeedFactory(bearer=hero)
    spend(player, deed, "create", target=hero.ref, name="rope", size=size)
    assert fresh(deed).left.total == left
    assert (Status if size == "3" else Tag).objects.get().name == "rope"


def test_discoveries_and_feats_cost_one(player, hero):
    deed = DeedFactory(bearer=hero)
    spend(player, deed, "discover", text="It fears geese")
    spend(player, deed, "extra-feat")
    assert fresh(deed).left.total == 1


def test_stacked_statuses_overcome_a_limit(player, hero, troll):
    LimitFactory(bearer=troll, also="amused, Flattered")
    deed = DeedFactory(bearer=hero, power=4)
    spend(player, deed, "influence", target=troll.ref, name="flattered", size="2")
    assert "overcome" not in told(player)
    spend(player, deed, "influence", target=troll.ref, name="Flattered", size="2")
    assert "charmed 3 is overcome" in told(player)


def test_only_the_gm_can_overspend(gm, player, hero, troll):
    deed = DeedFactory(bearer=hero)
    data = {"target": troll.ref, "name": "hurt", "size": "4"}
    assert "costs 4 Power, and 3 is left" in spend(player, deed, "attack", **data).text
    assert spend(gm, deed, "attack", **data).status_code == 409


def test_restoring_wins_back_a_tag_and_pays_only_for_the_tiers_there_are(player, hero):
    deed = DeedFactory(bearer=hero, power=5)
    tag = TagFactory(bearer=hero, scratched=True)
    spend(player, deed, "restore", what=tag.ref, tiers=1)
    spend(player, deed, "restore", what=StatusFactory(bearer=hero).ref, tiers=6)
    assert (fresh(tag).scratched, Status.objects.count(), fresh(deed).left.total) == (False, 0, 1)


def test_a_mixed_reaction_only_lessens_and_the_rest_lands(gm, player, hero):
    Browser(gm).send("tags_inflict", target=hero.ref, text="She slips (bruised-3)", waits="on")
    deed = DeedFactory(bearer=hero, mode="reaction", result="partial", power=2)
    threat = Threat.objects.get()
    assert spend(player, deed, "discover").status_code == 422
    spend(player, deed, "lessen", what=threat.ref, tiers=2)
    Browser(player).send("tags_land", threat)
    assert (str(Status.objects.get()), Threat.objects.count()) == ("bruised-1", 0)


def test_a_consequence_gives_its_status_and_scratches_a_tag(gm, hero):
    tag = TagFactory(bearer=hero)
    Browser(gm).send("tags_inflict", target=hero.ref, text="She slips (bruised-2)", tag=tag.ref)
    assert (str(Status.objects.get()), fresh(tag).scratched) == ("bruised-2", True)


def test_a_friends_roll_leaves_her_unspent_power_in_sight(player, hero):
    hers = DeedFactory(bearer=hero)
    guest = BearerFactory(campaign=hero.campaign, kind="hero")
    older, newest = DeedFactory.create_batch(2, bearer=guest)
    board = BoardPage(player)
    assert [each.deed for each in board.deeds_in_sight] == [newest, hers]
    assert [each.deed for each in board.earlier_deeds] == [older]
