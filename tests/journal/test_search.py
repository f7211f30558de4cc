import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Entry
from campaigns.moves import clocks
from campaigns.rules.audience import GMS, only
from campaigns.rules.snippets import snippet
from campaigns.search import HITS_PER_GROUP, PAGE_SIZE, search
from play.models import Prop, Recap, Trouble
from princesses.models import Belief, PrivateNote
from tests.factories import AffairFactory, ClockFactory, PrincessFactory, RelationFactory, SubjectFactory
from tests.journal.writing import write
from tests.table import Browser, play


def found(member, query):
    return {group.heading: len(group.hits) for group in search(member, query)}


def tell(move, *lines):
    for text, to in lines:
        move.say(text, to=to)


def test_one_box_finds_every_kind_and_each_result_opens(gm, kingdom, campaign):
    write(gm, "Tale", "In the **Váult**")
    princess = PrincessFactory(kingdom=kingdom, notes="vault")
    Belief.objects.create(campaign=campaign, princess=princess, text="Vaults leak")
    SubjectFactory(kingdom=kingdom, name="Vault keepers")
    RelationFactory(kingdom=kingdom, faction__notes="VAULT", reputation="Vault raiders")
    AffairFactory(kingdom=kingdom, name="The vault", step="done", game_session=1)
    Recap.objects.create(campaign=campaign, game_session=1, account="We lost the vault")
    play(gm, clocks.start_clock, "Vault door", 4)
    groups = search(gm, "vàuLT")
    assert [group.heading for group in groups] == [
        "Journal",
        "Princesses",
        "Subject groups",
        "Factions",
        "Affairs",
        "Clocks",
        "Recaps",
        "Rules",
        "Chronicle",
    ]
    browser = Browser(gm)
    assert {browser.get(hit.url).status_code for group in groups for hit in group.hits} == {200}
    assert "In the <mark>Váult</mark>" in browser.open("search", q="vault").text


def test_secret_rows_and_fields_are_found_only_by_their_readers(
    gm, player, teammate, princess, kingdom, outsider
):
    here = {"campaign": gm.campaign}
    write(gm, "Tale", "zebra", secret=True)
    affair = AffairFactory(kingdom=kingdom, name="Moths", notes="zebra")
    Prop.objects.create(**here, affair=affair, kind="threat", name="zebra")
    Trouble.objects.create(**here, kingdom=kingdom, name="Trouble", text="zebra", audience=GMS)
    ClockFactory(**here, name="zebra", audience=GMS)
    PrivateNote.objects.create(**here, princess=princess, text="zebra", audience=only(player.ref))
    assert found(gm, "zebra") == {
        "Journal": 1,
        "Princesses": 1,
        "Affairs": 2,
        "Clocks": 1,
        "Complications and surges": 1,
    }
    assert found(player, "zebra") == {"Princesses": 1}
    assert found(teammate, "zebra") == found(outsider, "zebra") == {}
    assert "zebra" not in Browser(player).open("search", q="moths").text


def test_a_secret_line_of_a_public_entry_is_neither_matched_nor_shown(gm, player):
    play(gm, tell, ("Ærø rolls", "*"), ("The zebra wakes", GMS))
    assert found(gm, "ærø zebra") == found(player, "ÆRØ") == {"Chronicle": 1}
    assert found(player, "ærø zebra") == {}
    assert "zebra" not in Browser(player).open("search", q="ærø").text


def test_a_name_only_clock_is_found_without_its_count(gm, player):
    clock = ClockFactory(campaign=gm.campaign, name="Zebra", segments=23, name_only=True)
    play(gm, clocks.tick_clock, clock, 17)
    assert (found(gm, "17/23"), found(player, "17/23")) == ({"Chronicle": 1}, {})
    assert found(player, "zebra") == {"Clocks": 1}


def test_long_results_come_in_pages_and_lead_to_their_place_in_the_chronicle(gm, player):
    lines = [[{"text": f"Zebra {n}", "audience": "*"}] for n in range(PAGE_SIZE + 1)]
    lines += [[{"text": "Later", "audience": "*"}, {"text": "Zebra", "audience": GMS}]] * 50
    Entry.objects.bulk_create(
        Entry(campaign=gm.campaign, actor=gm, game_session=1, audience="*", key=n, lines=each)
        for n, each in enumerate(lines)
    )
    assert found(player, "zebra") == {"Chronicle": HITS_PER_GROUP}
    (first,), (last,) = (search(player, "zebra", "Chronicle", page) for page in (1, 2))
    assert (len(first.hits), first.has_more, len(last.hits), last.has_more) == (PAGE_SIZE, True, 1, False)
    assert "Zebra 0<" in Browser(player).get(last.hits[0].url).text


@pytest.mark.parametrize("query", ["", "%zebra_", "\0", "\u0301", "x" * 121])
def test_odd_searches_find_nothing(player, query):
    write(player, "A zebra tale")
    page = Browser(player).open("search", q=query, page="-1")
    assert (page.status_code, page.context["groups"]) == (200, [])


def test_a_snippet_marks_the_letters_as_they_were_written():
    marked = snippet("word " * 100 + "Straße Zoe\u0308 " + "word " * 100, ["strasse", "zoe"])
    assert [run for run, is_match in marked if is_match] == ["Straße", "Zoe\u0308"]
    assert marked[0] == marked[-1] == ("…", False)


def test_queries_do_not_grow_with_the_campaign(gm, kingdom):
    browser = Browser(gm)
    hub = write(gm, "Hub", "[[Zebra 0]] [[Wren]]")
    counts = []
    for number in range(4):
        write(gm, f"Zebra {number}", "[[Hub]]")
        princess = PrincessFactory(kingdom=kingdom, notes="zebra")
        Belief.objects.create(campaign=gm.campaign, princess=princess, text="zebra")
        affair = AffairFactory(kingdom=kingdom, name="zebra")
        Prop.objects.create(campaign=gm.campaign, affair=affair, kind="threat", name="zebra")
        with CaptureQueriesContext(connection) as queries:
            browser.open("search", q="zebra")
            browser.open("journal")
            browser.open("journal_entry", hub)
        counts.append(len(queries))
    assert counts[1] == counts[3]
