import pytest

from campaigns.engine.refusals import Refused
from campaigns.models import Entry
from campaigns.moves.clocks import tick_clock
from kingdoms.models import Kingdom
from play.founding import moves as founding
from tests.catalogue.forms import sent_by
from tests.factories import ClockFactory, RelationFactory
from tests.table import Browser, fresh, play

STARS, TRADERS = "faction/wandering-stars", "faction/noble-traders"


def found(gm, jealous=""):
    play(gm, founding.found_kingdom, "Lanternfall", "focus/wild-claimers", STARS, TRADERS, jealous)
    return Kingdom.objects.get()


def levels(kingdom):
    return {str(relation): relation.level for relation in kingdom.relations.all()}


@pytest.mark.parametrize(
    ("jealous", "expected"),
    [
        ("", {"Wandering Stars": 1, "Noble Traders": -1}),
        ("faction/nowhere", {"Wandering Stars": 2, "Noble Traders": -1, "Nowhere": -1}),
        (TRADERS, {"Wandering Stars": 2, "Noble Traders": -2}),
    ],
)
def test_patron_and_opposition(gm, jealous, expected):
    kingdom = found(gm, jealous)
    assert levels(kingdom) == {**expected, "Elementals & Monsters": 0}
    assert (kingdom.tier, kingdom.treasure, kingdom.land, kingdom.wild, kingdom.shield) == (0, 2, 1, 1, 1)


@pytest.mark.parametrize(("face", "level"), [(3, -1), (4, 0), (5, 0), (6, 1)])
def test_the_neighbours(gm, face, level):
    kingdom = found(gm)
    play(gm, founding.skip_step, kingdom, "home")
    play(gm, founding.meet_neighbours, kingdom, "A", "B", "C", dice=[face])
    neighbours = kingdom.relations.filter(bond="neighbour")
    assert [(each.their_tier, each.level) for each in neighbours] == [(1, 1), (1, -1), (2, level)]


def test_the_guide_resumes_where_it_was_left(gm):
    kingdom, browser = found(gm), Browser(gm)
    browser.send("founding_step", kingdom, "home", terrain="Cake")
    assert "resume it" in browser.open("kingdom", kingdom).text
    assert browser.open("founding", kingdom).url.endswith("/neighbours/")
    assert fresh(kingdom).terrain == "Cake"


def test_the_favour_is_not_the_patrons(gm):
    kingdom = found(gm)
    Kingdom.objects.update(founding="favour")
    with pytest.raises(Refused, match="other than the patron"):
        play(gm, founding.first_improvement, kingdom, STARS, rule="improvement/park")
    play(gm, founding.first_improvement, kingdom, TRADERS, rule="improvement/park")
    play(gm, founding.second_improvement, kingdom, "faction/nowhere", rule="improvement/vault")
    assert (levels(kingdom)["Noble Traders"], levels(kingdom)["Nowhere"], kingdom.assets.count()) == (
        0,
        -1,
        2,
    )


def test_set_up_takes_any_value_with_no_cascade_and_keeps_what_others_changed(gm, kingdom, princess):
    relation, clock, browser = (
        RelationFactory(kingdom=kingdom),
        ClockFactory(campaign=gm.campaign),
        Browser(gm),
    )
    data = sent_by(browser.open("set_up", kingdom).text, "#numbers")
    play(gm, tick_clock, clock, 2)
    data |= {f"{kingdom.ref}-treasure": 30, f"{kingdom.ref}-tier": 3, "campaign-game_session": 14}
    data |= {f"{relation.ref}-level": -3, f"{relation.clock.ref}-filled": 6, f"{princess.ref}-heart_xp": 7}
    assert browser.send("set_up", kingdom, **data).status_code == 204
    assert (fresh(kingdom).treasure, fresh(kingdom).tier, fresh(gm.campaign).game_session) == (30, 3, 14)
    assert (fresh(relation).level, fresh(relation.clock).filled, fresh(princess).heart_xp) == (-3, 6, 7)
    assert (fresh(clock).filled, Entry.objects.count()) == (2, 2)


def test_a_stat_out_of_range_gets_a_message(gm, kingdom):
    field = f"{kingdom.ref}-standing"
    assert f'data-for="{field}"' in Browser(gm).send("set_up", kingdom, **{field: 13}).text
