import pytest

from campaigns.journal.moves import write_entry
from campaigns.models import Entry, JournalEntry
from campaigns.notes.queries import gm_text
from factions.models import Faction
from play.inspiration.kinds import KINDS, name_and_description
from play.models import Affair
from tests.factories import AffairFactory
from tests.play.inspiration.drawer import carried, draw, keep
from tests.table import Browser, play, state_of, told, undo

USES = [(kind.slug, use.value) for kind in KINDS.values() for use, _ in kind.uses]


@pytest.mark.sweep
@pytest.mark.parametrize(("what", "use"), USES)
def test_a_double_tap_keeps_once_in_secret_and_one_undo_takes_it_back(gm, player, kingdom, what, use):
    affair = AffairFactory(kingdom=kingdom)
    before = state_of(gm.campaign)
    browser = Browser(gm)
    drawn = draw(browser, what, affair=affair.ref)
    assert [keep(browser, drawn, use).status_code for _ in range(2)] == [204, 204]
    # As from a second tab, whose key is another.
    assert keep(browser, drawn, use, key="other").status_code in (204, 422)
    entry = Entry.objects.get()
    assert bool(told(player)) == (use in ("tell", "board"))
    undo(gm, entry)
    assert state_of(gm.campaign) == before


def test_a_princess_is_kept_exactly_as_she_was_shown(gm, kingdom):
    browser = Browser(gm)
    name = "Zoë <b>&</b> 🌸"
    drawn = draw(browser, "princess", **{"part-name": name, "part-faction": "The Hunter Guild"})
    assert keep(browser, drawn, "journal").headers["HX-Trigger"] == "kept"
    her = JournalEntry.objects.get()
    assert (her.name, her.epithet, her.wants) == (name, drawn["part-title"], drawn["part-wants"])
    assert drawn["part-look"] in her.text
    assert drawn["part-quirk"] in her.text
    assert her.tier == int(drawn["part-tier"])
    assert her.is_secret
    assert Faction.objects.get(ref=her.faction).rule == "faction/hunter-guild"
    again = browser.open("inspire", **drawn).text
    assert her.get_absolute_url() in again
    assert "Keep as a person" not in again
    assert name not in again


def test_a_monster_goes_to_the_affair_that_is_under_way_and_its_weakness_to_the_gms(gm, kingdom):
    running = AffairFactory(kingdom=kingdom)
    AffairFactory(kingdom=kingdom, step="prepared")
    browser = Browser(gm)
    response = browser.open("inspire", what="monster")
    assert response.context["drawer"].affairs[0] == running
    drawn = carried(response)
    keep(browser, drawn, "journal")
    keep(browser, drawn, "threat", affair=running.ref)
    monster = JournalEntry.objects.get()
    assert running.props.get().person == monster.ref
    assert drawn["part-weakness"] in gm_text(gm, monster)
    assert drawn["part-weakness"] not in monster.text


def test_a_whole_affair_is_kept_ready_to_run_and_leads_to_its_page(gm, kingdom):
    browser = Browser(gm)
    drawn = draw(browser, "affair")
    response = keep(browser, drawn, "affair")
    affair = Affair.objects.get(step="prepared")

    def name_of(part):
        return name_and_description(drawn[f"part-{part}"])[0]

    assert response.headers["HX-Redirect"] == browser.url("prepare", affair)
    scenes = list(affair.scenes.order_by("order"))
    assert [scene.name for scene in scenes] == [name_of(part) for part in ("opening", "obstacle", "finale")]
    assert JournalEntry.objects.get(ref=scenes[2].place).name == name_of("place")
    assert scenes[2].parts.get(is_faced=True).entry == JournalEntry.objects.get(name=name_of("villain")).ref
    assert dict(affair.props.values_list("kind", "name")) == {
        "threat": drawn["part-villain"],
        "clock": drawn["part-clock"],
        "reward": name_of("reward"),
    }
    assert affair.secrets.get().text == drawn["part-secret"]


def test_players_hear_a_rumour_and_not_its_truth(gm, player):
    browser = Browser(gm)
    drawn = draw(browser, "rumour")
    keep(browser, drawn, "tell")
    assert told(player) == f"Rumour: {drawn['part-rumour']}"
    assert drawn["part-truth"] in told(gm)


def test_someone_else_of_the_same_name_is_never_mistaken_for_her(gm, kingdom):
    play(gm, write_entry, "Ada", "person")
    affair = AffairFactory(kingdom=kingdom)
    browser = Browser(gm)
    response = keep(browser, draw(browser, "princess", **{"part-name": "Ada"}), "threat", affair=affair.ref)
    assert response.status_code == 422
    assert "Draw that part again" in response.text
    assert not affair.props.exists()


def test_without_a_script_keeping_comes_back_to_the_same_draw(gm):
    browser = Browser(gm)
    drawn = draw(browser, "place")
    response = browser.post(
        browser.url("keep_inspiration", "place"), {**drawn, "use": "journal"}, follow=True
    )
    assert carried(response)["part-danger"] == drawn["part-danger"]
    assert "is in the journal, as a secret" in response.text
