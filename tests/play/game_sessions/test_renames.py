"""Charts and recaps know a faction by what it is, not by what it was called."""

import pytest

from factions.moves.board import meet_faction
from play.game_sessions.moves.advancement import end_game_session
from play.models import Sitting
from tests.catalogue.forms import sent_by
from tests.factories import KingdomFactory, RelationFactory
from tests.table import Browser, fresh, play


def rename(gm, url_name, row, name):
    browser = Browser(gm)
    data = sent_by(browser.open(url_name, row).text, "form.form")
    assert browser.send(url_name, row, **data | {"name": name}).status_code == 204


def lines(member, kingdom):
    trends = Browser(member).open("kingdom_charts", kingdom).context["charts"].relations
    return [(trend.name, dict(trend.values)) for trend in trends]


def changes(member, number):
    recap = Browser(member).open("recap", number).context["shown"]
    return [change for _kingdom, found, _open in recap.kingdoms for change in found]


def keep_by_name():
    """As closings were first stored."""
    for session in Sitting.objects.all():
        names = session.closing.pop("names")
        session.closing["relations"] = {names[ref]: n for ref, n in session.closing["relations"].items()}
        session.save()


@pytest.mark.parametrize("is_old", [False, True])
def test_a_renamed_faction_keeps_its_line_and_is_no_change(gm, player, kingdom, is_old):
    relation = RelationFactory(kingdom=kingdom, level=1, faction__name="Moths")
    play(gm, end_game_session, 1, confirm=True)
    if is_old:
        keep_by_name()
    rename(gm, "edit_faction", relation, "Lamp Moths")
    assert lines(player, kingdom) == [("Lamp Moths", {1: 1, 2: 1})]
    assert changes(player, 2) == []
    assert Browser(gm).send("nudge_relations", relation, delta=1).status_code == 204
    assert changes(player, 2) == ["Lamp Moths +1 → +2"]


@pytest.mark.parametrize("is_old", [False, True])
def test_so_does_a_renamed_kingdom(gm, kingdom, is_old):
    neighbour = KingdomFactory(campaign=gm.campaign, name="Thornmere")
    play(gm, meet_faction, kingdom, neighbour, -1)
    play(gm, end_game_session, 1, confirm=True)
    if is_old:
        keep_by_name()
    rename(gm, "edit_kingdom", neighbour, "Rosemere")
    assert lines(gm, kingdom) == [("Rosemere", {1: -1, 2: -1})]


def test_two_factions_of_one_name_have_a_line_each(gm, kingdom):
    for level in (1, -2):
        RelationFactory(kingdom=kingdom, level=level, faction__name="Moths")
    play(gm, end_game_session, 1, confirm=True)
    assert sorted(lines(gm, kingdom), key=repr) == [("Moths", {1: -2, 2: -2}), ("Moths", {1: 1, 2: 1})]


def test_a_faction_that_is_gone_keeps_its_last_name(gm, kingdom):
    relation = RelationFactory(kingdom=kingdom, level=1, faction__name="Moths")
    play(gm, end_game_session, 1, confirm=True)
    faction = fresh(relation.faction)
    relation.delete()
    faction.delete()
    assert lines(gm, kingdom) == [("Moths", {1: 1})]
