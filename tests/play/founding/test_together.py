"""The founding as a scene at the table, and the GM's checklist above it."""

import pytest
from bs4 import BeautifulSoup

from campaigns.models import Boundary, Entry, JournalEntry, Role
from campaigns.queries import author_of
from campaigns.rules.audience import GMS
from kingdoms.models import Ballot, Decision, Idea, Kingdom
from play.affairs.moves import begin_affair
from play.founding.together import moves
from play.founding.together.asking import Asking
from tests.factories import AffairFactory, KingdomFactory, MemberFactory, PrincessFactory
from tests.play.founding.test_going_back import STARS, TRADERS, found
from tests.table import Browser, fresh, play, undo

HUNTERS = "focus/monster-hunters"


@pytest.fixture
def voter(gm):
    return MemberFactory(campaign=gm.campaign, name="Pia", role=Role.PLAYER)


def shown(member, selector):
    page = BeautifulSoup(Browser(member).open("table").text, "html.parser")
    return [" ".join(each.text.split()) for each in page.select(selector)]


def decide(gm, kingdom=None, **answers):
    """An empty answer skips its question."""
    browser = Browser(gm)
    for question, value in answers.items():
        data = {"value": value} if value else {"way": "skip"}
        response = browser.send("founding_decide", kingdom or "new", question, **data)
        assert response.status_code == 204, response.text
        assert "HX-Redirect" not in response


def test_tones_lines_and_veils_come_first_and_carry_no_name(gm, voter):
    Browser(voter).send("founding_wish", kind="tone", text="Cosy")
    Browser(voter).send("founding_wish", kind="veil", text="Spiders")
    assert "Pia" not in [author_of(gm, entry) for entry in Entry.objects.all()]
    assert not Entry.objects.filter(actor=voter)
    assert shown(voter, "#wishes .grow") == ["Cosy", "Spiders"]
    Browser(gm).send("founding_decide", "new", "tone")
    assert (JournalEntry.objects.get().text, Boundary.objects.get().kind) == ("- Cosy", "veil")


def test_a_vote_can_be_changed_and_is_tallied_but_not_logged(gm, voter):
    decide(gm, tone="")
    for focus in ("focus/wild-claimers", HUNTERS):
        Browser(voter).send("founding_vote", "new", "focus", value=focus)
    assert shown(gm, "#vote-tally span") == ["Monster Hunters ♥ 1"]
    assert "A vote" not in shown(voter, "#log")[0]
    assert Browser(voter).send("founding_vote", "new", "focus", value=STARS).status_code == 422
    decide(gm, focus=HUNTERS)
    assert "moved on" in Browser(voter).send("founding_vote", "new", "focus", value=HUNTERS).text
    assert shown(voter, ".ballot strong")[:2] == ["Exploration Unlimited", "Hunter Guild"]


def test_a_player_who_becomes_a_watcher_loses_her_vote(gm, voter):
    decide(gm, tone="")
    Browser(voter).send("founding_vote", "new", "focus", value=HUNTERS)
    Browser(gm).agree("change_role", voter, role="watcher")
    assert shown(gm, "#vote-tally span") == []


def test_a_question_still_names_a_patron_whose_rule_entry_has_gone(gm, voter):
    decide(gm, tone="", focus=HUNTERS, patron=STARS, opposed=TRADERS)
    Decision.objects.filter(question="patron").update(value="faction/moon-bankers")
    assert "the favourite of Moon Bankers," in shown(voter, "#founding-question h2")[0]


def test_votes_are_not_in_the_way_of_undoing_the_kingdom(gm, voter):
    decide(gm, tone="", focus=HUNTERS, patron=STARS, opposed=TRADERS, jealous="")
    for name in ("Larkspur", "larkspur"):
        Browser(voter).send("founding_suggest", "new", "name", value=name)
    assert Idea.objects.get().value == Ballot.objects.get().value == "Larkspur"
    decide(gm, name="Larkspur")
    founded = Entry.objects.get(kind="found_kingdom")
    Browser(voter).send("founding_vote", Kingdom.objects.get(), "landscape", value="meadow")
    assert Ballot.objects.count() == 2
    undo(gm, founded)
    assert shown(gm, "#vote-tally span") == ["Larkspur ♥ 1"]


def test_a_new_patron_reopens_what_hung_on_her_and_the_forms_know_the_rest(gm):
    decide(gm, tone="", focus=HUNTERS, patron=STARS, opposed=TRADERS)
    Browser(gm).send("founding_ask_again", "new", "patron")
    decide(gm, patron=TRADERS)
    assert shown(gm, "#founding h2") == ["Who tried to stop us?"]
    form = Browser(gm).open("found_kingdom").context["form"]
    assert (form["focus"].value(), form["patron"].value()) == (HUNTERS, TRADERS)


@pytest.mark.parametrize(("way", "made"), [("draw", (3, 3, 1, 4)), ("skip", (0, 0, 0, 0))])
def test_every_question_can_be_drawn_or_skipped(gm, way, made):
    while question := Asking(fresh(gm), Kingdom.objects.first()).present():
        play(gm, moves.decide, Kingdom.objects.first(), question.slug, way=way)
    kingdom = Kingdom.objects.get()
    rows = (
        kingdom.relations.filter(bond="neighbour"),
        kingdom.assets,
        kingdom.subjects,
        JournalEntry.objects.filter(kind="place"),
    )
    assert (kingdom.founding, tuple(each.count() for each in rows)) == ("", made)
    assert shown(gm, "#founding h2") == [f"Long live {kingdom.name}!"]


def test_a_correction_changes_its_place_in_the_journal_and_keeps_what_others_wrote(gm):
    browser = Browser(gm)
    kingdom = found(browser, ["start"])
    decide(gm, kingdom, landscape="meadow", terrain="", castle="A teapot", rooms="Bunks", view="")
    decide(gm, kingdom, friend="Honey", friend_story="Bees", rival="", settled="")
    castle, neighbour = JournalEntry.objects.filter(kind="place")
    JournalEntry.objects.filter(pk=castle.pk).update(text=f"{castle.text}\n\nIt leaks.")
    assert "HX-Redirect" not in browser.send("founding_correct", kingdom, "home", castle="A kettle")
    browser.send("founding_correct", kingdom, "neighbours", friend="Honeycombe", friend_story="Wasps")
    assert fresh(castle).text == "**Castle:** A kettle\n\n**Indoors:** Bunks\n\nIt leaks."
    assert (fresh(neighbour).name, fresh(neighbour).text) == ("Honeycombe", "**Why they like us:** Wasps")
    assert JournalEntry.objects.count() == 2


def test_a_secret_entry_of_the_same_name_is_left_alone(gm):
    secret = JournalEntry.objects.create(campaign=gm.campaign, author=gm, name="Honeycombe", audience=GMS)
    found(Browser(gm), ["start", "home", "neighbours"], neighbours={"friend_story": "Bees"})
    assert fresh(secret).text == ""
    assert "Bees" in JournalEntry.objects.exclude(audience=GMS).get(name="Honeycombe").text


def test_a_kingdom_stored_in_mid_founding_carries_on_at_the_table(gm, voter):
    kingdom = KingdomFactory(campaign=gm.campaign, founding="grudge")
    assert shown(voter, f"main a[href='{Browser(voter).url('choose_court')}']") == ["Create your princess"]
    decide(gm, kingdom, grudge="improvement/skilled-subjects", grudge_choice="wit", grudge_group=TRADERS)
    assert (kingdom.assets.get().choice, kingdom.relations.get().level) == ("wit", -1)


def test_the_checklist_follows_the_campaign_until_the_first_affair(gm, voter):
    assert shown(gm, "#first-tasks .is-next") == ["Found the kingdom"]
    assert shown(voter, "#first-tasks") == []
    kingdom = KingdomFactory(campaign=gm.campaign)
    PrincessFactory(kingdom=kingdom, holder=voter)
    assert shown(gm, "#first-tasks .is-next") == ["Prepare the first affair"]
    AffairFactory(kingdom=kingdom, step="prepared", number=0)
    assert shown(gm, "#first-tasks .is-next") == ["Begin the first affair"]
    play(gm, begin_affair, kingdom, "Tea", confirm=True)
    assert shown(gm, "#first-evening *") == []
