import pytest

from campaigns.models import Clock
from campaigns.moves.clocks import tick_clock
from catalogue.models import Homebrew
from factions.models import Measure, Stance
from factions.moves import big_picture, board, relations
from factions.queries import with_monsters
from kingdoms.moves import projects
from kingdoms.queries.sheet import KingdomSheet
from play.founding.moves import move_in
from tests.catalogue.forms import sent_by
from tests.factories import KingdomFactory, RelationFactory
from tests.table import Browser, fresh, play, question


@pytest.fixture
def monsters(gm):
    play(gm, move_in, "Lanternfall", "focus/monster-hunters")
    return with_monsters(gm.campaign.kingdom_set.get())


@pytest.mark.parametrize(
    ("ticks", "level", "filled"), [([4], 0, 9), ([7], -1, 5), ([5, -5], 0, 5), ([-9], 0, 5)]
)
def test_the_elementals_and_monsters_clock(gm, monsters, ticks, level, filled):
    for each in ticks:
        play(gm, tick_clock, monsters.clock, each)
    assert (fresh(monsters).level, fresh(monsters.clock).filled) == (level, filled)


def test_only_the_gms_word_takes_monsters_above_zero(gm, monsters):
    assert "stop at 0" in question(gm, relations.nudge_relations, monsters, 1)
    play(gm, relations.nudge_relations, monsters, 1, confirm=True)
    assert fresh(monsters).level == 1


def test_another_players_kingdom_keeps_its_own_name_and_tier(gm, kingdom):
    other = KingdomFactory(campaign=gm.campaign, name="Thornmere")
    Browser(gm).send("meet_faction", kingdom, group=other.ref, level=1, bond="neighbour")
    type(other).objects.filter(pk=other.pk).update(name="Rosemere", tier=3)
    relation = kingdom.relations.get()
    assert (str(relation), relation.their_tier, relation.level) == ("Rosemere", 3, 1)


def test_a_reputation_earns_xp_when_gained_changed_or_played_on(gm, kingdom):
    relation = RelationFactory(kingdom=kingdom)
    for reputation in ("helpful", "helpful", "loud"):
        play(gm, relations.set_reputation, relation, reputation)
    play(gm, relations.play_on_reputation, relation)
    assert (fresh(relation).reputation, fresh(kingdom).xp) == ("loud", 3)


def test_a_stance_for_this_game_session_lapses_with_it(gm):
    play(gm, big_picture.start_matter, "faction/noble-traders", "A tax", 8)
    play(gm, big_picture.set_stance, Clock.objects.get(), "faction/noble-traders", 0, is_lasting=False)
    stance = Stance.objects.get()
    assert (stance.leads, stance.current) == (True, 0)
    stance.campaign.game_session += 1
    assert stance.current == 1


def test_a_secret_scheme_and_its_stances_are_the_gms(gm, player, kingdom):
    play(gm, board.meet_faction, kingdom, "faction/nowhere", 0)
    entry = play(gm, big_picture.start_matter, "faction/nowhere", "The quiet plan", 8, "secret")
    assert "Nowhere supports" in Browser(gm).open("factions").text
    assert "supports" not in Browser(player).open("factions").text + Browser(player).open("chronicle").text
    assert not any(map(player.sees, entry.news["topics"].values()))


def scheme(gm, visibility):
    data = {"faction": "faction/noble-traders", "name": "A tax", "segments": 8, "visibility": visibility}
    assert Browser(gm).send("start_matter", **data).status_code == 204
    return Clock.objects.get(name="A tax")


@pytest.mark.parametrize("visibility", ["name-only", "secret"])
def test_players_learn_who_leads_a_scheme_only_when_it_is_public(gm, player, kingdom, visibility):
    browser = Browser(player)

    def is_in_the_story():
        return "<mark>Noble" in browser.open("search", q="noble traders", **{"in": "Factions"}).text

    clock = scheme(gm, visibility)
    for name in ("factions", "chronicle"):
        assert "Noble Traders" not in browser.open(name).text
    assert not is_in_the_story()
    assert "Noble Traders supports, leading" in Browser(gm).open("factions").text

    data = sent_by(Browser(gm).open("edit_clock", clock).text, "form.form")
    assert Browser(gm).send("edit_clock", clock, **data | {"visibility": "public"}).status_code == 204
    assert "Noble Traders supports, leading" in browser.open("factions").text
    assert is_in_the_story()


def begin(gm, kingdom, like, **end):
    browser = Browser(gm)
    data = sent_by(browser.open("start_measure", kingdom, like=like).text, "form.form")
    return browser.send("start_measure", kingdom, **data | {"faction": "faction/hunter-guild", **end})


def test_an_expedition_takes_slots_until_its_clock_fills(gm, kingdom):
    begin(gm, kingdom, "expedition", segments=8)
    assert KingdomSheet(gm, fresh(kingdom)).improvement_room.limit.total == 2
    play(gm, tick_clock, Measure.objects.get().clock, 8)
    assert KingdomSheet(gm, fresh(kingdom)).improvement_room.limit.total == 4
    assert fresh(kingdom).standing == 2
    assert not Homebrew.objects.exists()


def test_an_expedition_needs_room(gm, realm):
    assert "1 are free" in begin(gm, realm(*["improvement/park"] * 3), "expedition").text


def test_funding_makes_projects_cheaper_and_a_block_stops_them(gm, kingdom):
    for like in ("funding", "block"):
        response = begin(gm, kingdom, like)
        assert response.status_code == 204, response.text
    play(gm, projects.start_project, kingdom, "Shields", "shield", [("", 8)], price=4)
    assert fresh(kingdom).treasure == 0
    assert "ruled out by Block" in question(gm, projects.start_project, kingdom, "More", "land", [("", 4)])
