import pytest

from campaigns.engine.edits import Edits
from campaigns.models import Entry
from campaigns.moves.clocks import tick_clock
from factions.models import Faction
from factions.moves import board, relations
from factions.story.history import relations_with_history
from play.founding.moves import set_up
from tests.archives.files import exported, imported, sample
from tests.factories import KingdomFactory
from tests.table import Browser, fresh, play, told, undo


def invent(gm, kingdom, name):
    play(gm, board.invent_faction, kingdom, name, "faction", 1, 0)
    return kingdom.relations.latest("pk")


@pytest.fixture
def moths(gm, kingdom):
    return invent(gm, kingdom, "Moths")


def history(viewer, faction):
    """Each kingdom's shifts, the oldest first."""
    faction = Faction.objects.get(campaign=viewer.campaign, ref=faction.ref)
    return {
        relation.kingdom.name: [(shift.after, shift.reason) for shift in reversed(shifts)]
        for relation, shifts in relations_with_history(viewer, faction)
    }


def rename(gm, relation, name):
    play(gm, board.edit_faction, relation, Edits({"name": name}))


def as_an_older_release_wrote_it():
    """Its lines about relations named them only in their text."""
    for entry in Entry.objects.all():
        for line in entry.lines:
            if line.get("about", [""])[0] == "relation":
                del line["about"]
        entry.save()


def test_a_players_page_gives_each_change_with_its_reason(gm, player, moths):
    browser = Browser(gm)
    browser.send("change_relations", moths, delta=-2, reason="We <b>ate</b> their wool")
    browser.send("nudge_relations", moths, delta=1)
    play(gm, tick_clock, moths.clock, 6)
    assert history(player, moths.faction)["Lanternfall"] == [
        (0, "First met"),
        (-2, "We <b>ate</b> their wool"),
        (-1, "By the GM"),
        (0, "The relations clock filled"),
    ]
    assert "We &lt;b&gt;ate&lt;/b&gt; their wool" in Browser(player).open("faction", moths.faction).text


def test_a_reason_for_a_change_that_cannot_be_made_is_not_dropped_in_silence(gm, moths):
    play(gm, relations.nudge_relations, moths, 3)
    response = Browser(gm).send("change_relations", moths, delta=1, reason="A gift")
    assert response.status_code == 422
    assert "go no further" in response.text


def test_an_undone_change_leaves_the_history_and_a_redone_one_returns(gm, moths):
    undoing = undo(gm, play(gm, relations.nudge_relations, moths, 1, "A gift"))
    assert history(gm, moths.faction)["Lanternfall"] == [(0, "First met")]
    undo(gm, undoing)
    assert history(gm, moths.faction)["Lanternfall"] == [(0, "First met"), (1, "A gift")]


@pytest.mark.parametrize("is_old", [False, True])
def test_it_outlasts_renames_and_an_archive_and_keeps_kingdoms_and_namesakes_apart(
    gm, kingdom, moths, is_old
):
    other = KingdomFactory(campaign=gm.campaign, name="Salt and Thorn")
    play(gm, board.meet_faction, other, moths.faction, -1, "neighbour")
    play(gm, relations.nudge_relations, moths, 1, "A gift")
    play(gm, relations.nudge_relations, other.relations.get(), -2, "A raid")
    rename(gm, moths, "Owls")
    namesake = invent(gm, kingdom, "Moths")
    play(gm, relations.nudge_relations, namesake, -1, "A snub")
    play(gm, set_up, kingdom, {moths: Edits({"level": 3}), kingdom: Edits({"name": "Lampwick"})})
    if is_old:
        as_an_older_release_wrote_it()

    new_gm = imported(exported(gm.campaign))
    assert history(new_gm, moths.faction) == {
        "Lampwick": [(0, "First met"), (1, "A gift"), (3, "Set by the GM")],
        "Salt and Thorn": [(-1, "First met (neighbour)"), (-3, "A raid")],
    }
    assert history(new_gm, namesake.faction) == {"Lampwick": [(0, "First met"), (-1, "A snub")]}


def test_a_faction_that_returns_to_the_board_brings_its_history(gm, kingdom, moths):
    play(gm, relations.nudge_relations, moths, 1, "A gift")
    play(gm, board.drop_relation, moths)
    play(gm, board.meet_faction, kingdom, moths.faction, 2)
    assert [level for level, _ in history(gm, moths.faction)["Lanternfall"]] == [0, 1, 2]


def test_every_history_of_a_released_archive_ends_where_its_relations_stand(rules):
    gm = imported(sample())
    found = [pair for each in gm.campaign.faction_set.all() for pair in relations_with_history(gm, each)]
    assert found
    assert [shifts[0].after for _, shifts in found] == [relation.level for relation, _ in found]


def test_a_secret_line_is_in_the_gms_history_only(gm, player, moths):
    entry = play(gm, relations.nudge_relations, moths, 1, "A bribe")
    entry.lines = [{"text": "The Moths visit", "audience": "*"}, entry.lines[0] | {"audience": ""}]
    entry.save()
    assert "A bribe" in Browser(gm).open("faction", moths.faction).text
    assert "A bribe" not in Browser(player).open("faction", moths.faction).text


def test_a_nudge_is_still_one_tap(gm, moths):
    assert Browser(gm).send("nudge_relations", moths, delta=-1).status_code == 204
    assert fresh(moths).level == -1
    assert "relations 0 → −1" in told(gm)
