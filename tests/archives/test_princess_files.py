import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.access import visible
from campaigns.rules import audience
from catalogue.models import Homebrew
from catalogue.queries import book_of
from princesses.models import Princess, PrivateNote
from tests.archives.files import AWKWARD, SAMPLES, sample
from tests.factories import HarmFactory, TraitFactory
from tests.table import Browser, fresh, state_of, told, undo

SAMPLE = SAMPLES / "princess-1.json"


def bring(member, kingdom, data, **more):
    file = SimpleUploadedFile("her.json", data)
    return Browser(member).send("import_princess", file=file, kingdom=kingdom.ref, **more)


def brew(campaign, slug, summary="Ours."):
    return Homebrew.objects.create(
        campaign=campaign, kind="scar", slug=slug, name=slug.title(), summary=summary
    )


def test_a_player_takes_her_princess_out_and_brings_her_in_unchanged(player, teammate, princess):
    Princess.objects.update(name=AWKWARD, flash=3, stress=4, tasted_in=1)
    HarmFactory(princess=princess, text="Soaked")
    PrivateNote.objects.create(
        campaign=princess.campaign,
        princess=princess,
        text="Afraid of moths",
        audience=audience.only(player.ref),
    )
    data = Browser(player).open("export_princess", princess).content
    assert bring(teammate, princess.kingdom, data).status_code == 204
    her = Princess.objects.get(holder=teammate)
    assert (her.name, her.flash, her.stress, her.tasted_in, her.harms.get().text) == (
        AWKWARD,
        3,
        4,
        0,
        "Soaked",
    )
    assert visible(teammate, PrivateNote).get().princess == her
    assert Browser(teammate).open("export_princess", her).content == data


def test_her_file_holds_only_what_she_may_see_and_the_homebrew_that_she_needs(player, princess):
    campaign = princess.campaign
    PrivateNote.objects.create(campaign=campaign, princess=princess, text="Secret: a changeling")
    TraitFactory(princess=princess, rule=brew(campaign, "moonstruck").key)
    brew(campaign, "other")
    text = Browser(player).open("export_princess", princess).text
    assert "Secret:" not in text
    assert [each["slug"] for each in json.loads(text)["rules"] if not each["shipped"]] == ["moonstruck"]


def test_the_first_format_still_opens_with_its_homebrew_and_is_undone_as_one(gm, player, kingdom):
    before = state_of(gm.campaign)
    assert bring(gm, kingdom, SAMPLE.read_bytes(), holder=player.ref).status_code == 204
    her = Princess.objects.get(holder=player)
    assert her.name == "Wren"
    assert her.portrait_stamp
    assert "scar/moonstruck" in book_of(fresh(gm.campaign))
    undo(gm, gm.campaign.entry_set.last())
    assert state_of(gm.campaign) == before


def test_a_player_cannot_add_rules_by_file(player, kingdom):
    assert "lacks: Moonstruck. Only a GM adds rules" in bring(player, kingdom, SAMPLE.read_bytes()).text
    assert not Princess.objects.exists()


def test_the_campaigns_own_entry_wins_and_what_she_does_not_need_is_ignored(player, kingdom):
    brew(kingdom.campaign, "moonstruck")
    document = json.loads(SAMPLE.read_bytes())
    document["rules"].append({"kind": "boon", "slug": "riches", "name": "Riches", "summary": "All of them."})
    assert bring(player, kingdom, json.dumps(document).encode("utf-8-sig")).status_code == 204
    assert Homebrew.objects.get().summary == "Ours."
    assert "follows this campaign's Moonstruck" in told(player)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: sample(), "This is a zip"),
        (lambda data: data[:300], "not valid JSON"),
        (lambda data: data + b" " * 3_000_000, "at most 2 MB"),
        (lambda data: data.replace(b'"version": 1', b'"version": 9'), "newer than this site"),
        (lambda data: data.replace(b'"spark": ', b'"spark": 9'), "out of range"),
        (lambda data: data.replace(b'"picture": "', b'"picture": "!'), "cannot be read as a WebP"),
    ],
)
def test_a_bad_file_names_the_cause_and_changes_nothing(change, cause, gm, kingdom):
    before = state_of(gm.campaign)
    response = bring(gm, kingdom, change(SAMPLE.read_bytes()))
    assert (response.status_code, cause in response.text) == (422, True)
    assert state_of(gm.campaign) == before


def test_homebrew_that_only_shares_an_old_stand_in_slug_is_not_taken_for_the_campaigns(gm, kingdom):
    Homebrew.objects.create(campaign=gm.campaign, kind="scar", slug="entry", name="Грусть", summary="Ours.")
    data = SAMPLE.read_bytes().replace(b"moonstruck", b"entry").replace(b"Moonstruck", "Луна".encode())
    assert bring(gm, kingdom, data).status_code == 204
    book = book_of(fresh(gm.campaign))
    assert "Луна" in [book[trait.rule].name for trait in Princess.objects.get().traits.all()]
    assert book["scar/entry"].name == "Грусть"
