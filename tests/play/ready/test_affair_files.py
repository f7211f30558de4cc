import re
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.journal.moves import write_entry
from campaigns.models import GmPart, JournalEntry
from play.models import Affair
from play.prep.outline import Outline
from play.ready import files
from tests.factories import KingdomFactory
from tests.table import Browser, fresh, play, state_of, told, undo

SAMPLE = (Path(__file__).parent / "samples" / "affair-1.yaml").read_bytes()


def preview(gm, data=SAMPLE):
    browser = Browser(gm)
    return browser.post(browser.url("import_affair"), {"file": SimpleUploadedFile("affair.yaml", data)})


def bring_in(gm, data=SAMPLE, **choices):
    token = re.search(r'name="upload" value="(\w+)"', preview(gm, data).text)[1]
    assert Browser(gm).agree("import_affair", upload=token, **choices).status_code == 204
    return Affair.objects.latest("pk")


def test_a_preview_changes_nothing(gm, kingdom):
    before = state_of(gm.campaign)
    assert "The first dance" in preview(gm).text
    assert state_of(gm.campaign) == before


def test_the_released_sample_comes_in_whole(gm, kingdom):
    affair = bring_in(gm)
    outline = Outline(affair)
    dance, window = outline.scenes
    queen = dance.faced.person
    assert "{patron}" in affair.notes
    assert (dance.row.position, dance.row.effect, dance.place.name) == ("desperate", 1, "The Lamp Hall")
    assert (window.row.in_the_wilds, window.row.their_tier, window.row.scale) == (True, 3, -1)
    assert (queen.epithet, queen.tier, queen.tags) == (
        "Princess of Zoë's <b>Wardrobe</b> 🌸",
        2,
        ["moths", "No"],
    )
    assert gm.campaign.faction_set.get(ref=queen.faction).name == "Silver Masks"
    assert JournalEntry.objects.get(ref=queen.within).within == dance.place.ref
    assert GmPart.objects.get().text == "She is afraid of the dark."
    assert [handout.name for handout in dance.handouts] == ["The invitation", "In her best dust"]
    assert [(each.clock.when_full, each.part.visibility) for each in dance.clocks] == [
        ("The lamps go out.", "name-only")
    ]
    assert [threat.tier for threat in outline.threats] == [2, kingdom.tier + 1]
    assert [reward.treasure for reward in outline.rewards] == [2]


def test_it_is_secret_and_one_undo_takes_it_back(gm, player, kingdom):
    before = state_of(gm.campaign)
    heard = told(player)
    bring_in(gm)
    entry = gm.campaign.entry_set.latest("pk")
    assert told(player) == heard
    assert not [topic for topic, seen_by in entry.news["topics"].items() if player.sees(seen_by)]
    undo(gm, entry)
    assert state_of(gm.campaign) == before


def test_an_export_comes_back_the_same_in_another_campaign(gm, kingdom, outsider):
    exported = Browser(gm).open("export_affair", bring_in(gm)).content
    KingdomFactory(campaign=outsider.campaign)
    again = Browser(outsider).open("export_affair", bring_in(outsider, exported)).content
    assert files.read_affair(again) == files.read_affair(exported)
    assert b"She is afraid of the dark." in again
    assert files.read_pictures(files.read_affair(again))["picture-1"].width == 12


def test_an_entry_of_the_same_name_is_left_alone(gm, player, kingdom):
    play(player, write_entry, "the lamp hall", "place", "Ours.")
    ours = JournalEntry.objects.get()
    assert "is added as The Lamp Hall (2)" in preview(gm).text
    dance = Outline(bring_in(gm)).scenes[0]
    assert (dance.place.name, dance.place.is_secret) == ("The Lamp Hall (2)", True)
    assert dance.handouts[0].entry.text == "Come at dusk, to [[The Lamp Hall (2)|The Lamp Hall]]."
    assert (fresh(ours).text, fresh(ours).is_secret) == ("Ours.", False)


def test_she_may_use_her_own_entry_instead(gm, kingdom):
    play(gm, write_entry, "The moth queen", "person", "Ours.")
    ours = JournalEntry.objects.get()
    assert Outline(bring_in(gm, use_mine="The moth queen")).scenes[0].faced.person == ours
    assert (fresh(ours).text, fresh(ours).within, ours.pictures.count()) == ("Ours.", "", 0)
    assert not GmPart.objects.exists()


def test_importing_twice_adds_nobody_twice(gm, kingdom):
    bring_in(gm)
    bring_in(gm)
    assert (Affair.objects.count(), JournalEntry.objects.count()) == (2, 4)


def test_a_file_that_is_no_longer_held_is_asked_for_again(gm, kingdom):
    assert "Choose it again" in Browser(gm).send("import_affair", upload="abc").text


def test_a_bad_file_is_refused_at_its_field(gm, kingdom):
    response = preview(gm, SAMPLE.replace(b"queen: iVBOR", b"queen: AAAAA"))
    assert response.status_code == 422
    assert "The picture queen: That cannot be read" in response.text


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"affair_format: 1", b"affair_format: 2", "newer"),
        (b"affair_format: 1", b"format: 1", "not an affair file"),
        (b"faces: The moth queen", b"faces: The queen", "names “The queen”"),
        (b"segments: 6", b"segments: 600", "scenes 1 clocks 1 segments"),
        (b"tier: 2", b"tier: high", "or tier, tier+1"),
        (b"wants:", b"want:", "no such field"),
        (b"name: The invitation,", b"name: the CELLAR,", "Rename one"),
        (b"text: A thousand lamps.", b"within: The cellar", "within itself"),
        (b"notes: She leads.", b"notes: [", "not valid YAML"),
        (
            b"She leads.",
            b'"' + b"|a" * 300 + b"\\n" + b"|-" * 300 + b"\\nx" * 300 + b'"',
            "too large when drawn",
        ),
        (b"She leads.", b"x," * 60_000, "too many parts"),
        (b"She leads.", b"x" * files.MOST_BYTES, "at most 10 MB"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_a_mistake_is_named(old, new, cause):
    with pytest.raises(files.BadAffair, match=re.escape(cause)):
        files.read_affair(SAMPLE.replace(old, new))
