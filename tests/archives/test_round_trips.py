import json
from io import StringIO

import pytest
from bs4 import BeautifulSoup
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.engine.refusals import Refused
from campaigns.gallery import moves as gallery
from campaigns.journal import moves as journal
from campaigns.models import Entry, Invitation, JournalEntry
from catalogue.models import RuleEntry, catalogue_changed
from catalogue.queries import book_of
from pw_site.archives import carried
from tests.archives.files import (
    AWKWARD,
    document_of,
    exported,
    holding,
    imported,
    sample,
    unzipped,
    zipped,
)
from tests.campaigns import random_moves
from tests.campaigns.game import Game
from tests.factories import ClockFactory, PrincessFactory, give
from tests.pictures import picture
from tests.table import Browser, fresh, modules_in, play, told, undo


def test_all_that_belongs_to_a_campaign_is_carried_or_left_out_for_a_reason():
    assert list(carried.unaccounted()) == [], "Make it a CampaignRow, or add it to LEFT_OUT with a reason."


@pytest.mark.parametrize("label", ["discord.webhook", "campaigns.member.user", "campaigns.invitation"])
def test_what_is_neither_is_noticed(label, monkeypatch):
    monkeypatch.delitem(carried.LEFT_OUT, label)
    assert [each for each in carried.unaccounted() if each.startswith(label)]


def test_the_demo_exports_the_same_after_an_import(demo_campaign, tmp_path):
    def run(*args):
        call_command(*args, stdout=StringIO())

    first, second = tmp_path / "first.zip", tmp_path / "second.zip"
    run("export_campaign", "demo", first)
    run("import_campaign", first, "--gm", "Watcher", "--slug", "copy")
    run("export_campaign", "copy", second)
    assert unzipped(second.read_bytes()) == unzipped(first.read_bytes())
    assert not [each for each in Invitation.objects.all() if each.token in str(unzipped(first.read_bytes()))]
    with pytest.raises(CommandError, match="already a campaign at /c/copy/"):
        run("import_campaign", first, "--gm", "gm", "--slug", "copy")
    with pytest.raises(CommandError, match="no account called 'nobody'"):
        run("import_campaign", first, "--gm", "nobody")


def content_of(campaign):
    """Read without the exporter. Each link is the reference that it leads to."""
    return {
        label: list(
            model.objects.filter(campaign=campaign)
            .order_by("pk")
            .values_list(*(each.name + "__ref" * each.is_relation for each in carried.carried_fields(model)))
        )
        for label, model in carried.carried_models().items()
        if label != "campaigns.member"
    }


@pytest.mark.parametrize("seed", range(2))
def test_whatever_moves_can_make_arrives_unchanged(seed, rules):
    game = Game(seed)
    moves = [move for module in modules_in(random_moves) for move in module.MOVES]
    for move in game.rng.sample(moves, len(moves)):
        game.attempt(move)
    assert content_of(imported(exported(game.campaign)).campaign) == content_of(game.campaign)


def test_the_first_format_still_opens(rules):
    gm = imported(sample())
    wren = gm.campaign.princess_set.get(name="Wren")
    assert Browser(gm).open("portrait", wren)["Content-Type"] == "image/webp"
    assert book_of(gm.campaign)["scar/moonstruck"].name == "Moonstruck"
    assert "Wren the Knight comes to Lanternfall" in told(gm)


def test_imported_entries_cannot_be_undone(rules):
    gm = imported(sample())
    with pytest.raises(Refused, match="cannot be undone"):
        undo(gm, Entry.objects.filter(campaign=gm.campaign).last())


def test_a_file_that_an_editor_saved_again_loads_the_same(rules):
    files = unzipped(sample())
    document = json.loads(files["campaign.json"], object_pairs_hook=lambda pairs: dict(reversed(pairs)))
    files["campaign.json"] = json.dumps(document, indent=2).replace("\n", "\r\n").encode("utf-8-sig")
    again = zipped({"__MACOSX/._campaign.json": b"\0"} | {f"My game/{n}": data for n, data in files.items()})
    assert exported(imported(again).campaign) == exported(imported(sample()).campaign)


def test_what_an_older_archive_lacks_takes_its_default(rules):
    document = document_of(sample())
    del document["campaign"]["real_dice"], document["tables"]["play.mark"]
    for her in document["tables"]["princesses.princess"]:
        del her["spark"], her["pronouns"], her["lent_by"]
    campaign = imported(holding(document)).campaign
    assert campaign.real_dice
    assert set(campaign.princess_set.values_list("spark", "pronouns", "lent_by")) == {(5, "", None)}


def test_a_successor_keeps_her_predecessor(princess):
    PrincessFactory(kingdom=princess.kingdom, name="Isolde", predecessor=princess)
    copy = imported(exported(princess.campaign)).campaign
    assert copy.princess_set.get(name="Isolde").predecessor == copy.princess_set.get(name="Wren")


def test_an_admins_own_boon_becomes_homebrew_only_where_the_site_lacks_it(kingdom):
    boon = RuleEntry.objects.create(kind="boon", slug="tea", name="Tea", summary="It is always hot.")
    RuleEntry.objects.create(kind="boon", slug="unused", name="Unused", summary="Nobody has it.")
    catalogue_changed()
    data = exported(give(kingdom, "boon/tea", "boon/good-publicity").campaign)
    assert b"Nobody has it" not in unzipped(data)["campaign.json"]
    assert not imported(data).campaign.homebrew_set.exists()
    boon.delete()
    copy = imported(data).campaign
    assert [each.summary for each in copy.homebrew_set.all()] == ["It is always hot."]
    assert exported(copy) == data


def test_an_admins_edit_travels_and_a_newer_shipped_text_is_left_alone(kingdom):
    def reword(slug, summary):
        RuleEntry.objects.filter(slug=slug).update(summary=summary)
        catalogue_changed()

    reword("vault", "The old admin's.")
    data = exported(give(kingdom, "improvement/vault", "improvement/park").campaign)
    reword("vault", "This site's.")
    reword("park", "This site's.")
    book = book_of(imported(data).campaign)
    assert (book["improvement/vault"].summary, book["improvement/park"].summary) == (
        "The old admin's.",
        "This site's.",
    )


def test_the_plain_pages_link_only_to_each_other_and_keep_text_as_text(gm, kingdom):
    her = PrincessFactory(kingdom=kingdom, name=AWKWARD)
    play(gm, journal.write_entry, "The well", "lore", "<script>x</script> [[Lanternfall]]")
    play(gm, gallery.add_picture, JournalEntry.objects.get(), picture())
    files = unzipped(exported(gm.campaign))
    pages = {
        name: BeautifulSoup(data, "html.parser") for name, data in files.items() if name.endswith(".html")
    }
    links = {
        (tag.get("href") or tag["src"]).partition("#")[0]
        for page in pages.values()
        for tag in page.select("[href], [src]")
    }
    assert links == files.keys() - {"campaign.json"}
    assert pages[f"princess-{her.ref}.html"].h1.text.strip() == AWKWARD
    assert pages["journal.html"].select_one("section a")["href"] == f"kingdom-{kingdom.ref}.html"
    assert not [name for name, page in pages.items() if page.script]
    assert imported(zipped(files)).campaign.princess_set.get().name == AWKWARD


def test_ten_times_the_rows_take_no_more_queries(gm, kingdom):
    def queries():
        with CaptureQueriesContext(connection) as seen:
            imported(exported(fresh(gm.campaign)))
        return len(seen)

    ClockFactory.create_batch(5, campaign=gm.campaign)
    queries()
    few = queries()
    ClockFactory.create_batch(45, campaign=gm.campaign)
    assert queries() == few
