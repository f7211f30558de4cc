"""Pictures are stored once, outside undo data, and are cached only by those who may see them."""

from dataclasses import replace
from datetime import timedelta
from io import BytesIO

import pytest
from django.utils import timezone

from campaigns.gallery import moves
from campaigns.gallery.queries import pictures_of, portraits
from campaigns.journal.moves import hide_entry
from campaigns.models import Entry, PictureFile
from campaigns.picture_files import purge_picture_files
from princesses.moves.portraits import upload_portrait
from pw_site.archives.limits import CAMPAIGN, BadFile
from pw_site.archives.reading import read_archive
from pw_site.background.purge import Purge
from tests.archives.files import exported, imported
from tests.journal.writing import write
from tests.pictures import picture
from tests.table import Browser, fresh, play, undo


def add(member, entry, colour="pink", side=8):
    play(member, moves.add_picture, entry, picture(side, colour))
    return entry.pictures.latest("pk")


@pytest.fixture
def well(gm):
    return write(gm, "The well")


def test_the_same_picture_twice_is_stored_once_and_undo_data_holds_only_its_digest(gm, well):
    add(gm, well)
    add(gm, write(gm, "The mill"))
    (change,) = Entry.objects.latest("pk").undo_data
    assert change["new"]["data"] == PictureFile.objects.get().digest


def test_a_removed_picture_outlasts_a_purge_and_comes_back_on_undo(gm, well):
    added = add(gm, well)
    Browser(gm).send("remove_journal_picture", added)
    assert Browser(gm).get(added.full_url).status_code == 404
    purge_picture_files()
    undo(gm, Entry.objects.latest("pk"))
    assert Browser(gm).get(added.full_url).content == picture().full


def test_a_portrait_goes_for_good_with_its_princess_and_no_sooner(gm, princess, well, monkeypatch):
    kept = add(gm, well, "gold")
    play(gm, upload_portrait, princess, picture())
    Browser(gm).agree("delete_princess", princess)
    Entry.objects.update(undo_schema=0)
    purge_picture_files()
    assert PictureFile.objects.count() == 2
    later = timezone.now() + timedelta(days=30)
    monkeypatch.setattr(timezone, "now", lambda: later)
    Purge().turn()
    assert PictureFile.objects.get().digest == kept.data


def test_only_an_address_with_the_present_version_is_cached_for_good(gm, player, princess, well):
    browser = Browser(player)
    added = add(gm, well)
    play(gm, upload_portrait, princess, picture())
    for_good = "private, max-age=31536000, immutable"
    assert browser.get(added.url())["Cache-Control"] == for_good
    assert browser.open("portrait", princess, v=fresh(princess).portrait_stamp)["Cache-Control"] == for_good
    assert browser.open("portrait", princess, v="older")["Cache-Control"] == "private, no-cache"
    assert browser.open("journal_picture", added, size="huge").status_code == 404


def test_a_cached_picture_is_confirmed_only_to_one_who_may_still_see_it(gm, player, well):
    added = add(gm, well)
    browser = Browser(player)
    known = {"If-None-Match": browser.get(added.url())["ETag"]}
    assert browser.get(added.url(), headers=known).status_code == 304
    play(gm, hide_entry, well, confirm=True)
    refused = browser.get(added.url(), headers=known)
    assert (refused.status_code, "ETag" in refused) == (404, False)


def test_another_picture_becomes_the_portrait_until_that_is_undone(gm, player, well):
    first, second = add(gm, well), add(gm, well, "gold")
    assert Browser(player).open("journal_entry", well).text.count(">Use as portrait<") == 1
    for _ in range(2):
        Browser(player).send("use_as_portrait", second)
    assert pictures_of(player, well) == [second, first]
    assert portraits(player, [well]) == {well.pk: second.url("face")}
    undo(player, Entry.objects.get(kind="use_as_portrait"))
    assert portraits(player, [well]) == {well.pk: first.url("face")}


def test_portraits_take_one_query_and_leave_out_secrets(gm, player, well, django_assert_num_queries):
    entries = [well, write(gm, "The thief", secret=True), write(gm, "The mill")]
    add(gm, well)
    add(gm, entries[1])
    with django_assert_num_queries(1):
        assert portraits(player, entries).keys() == {well.pk}


def test_an_archive_keeps_the_full_size_and_the_others_are_made_again(gm, well):
    add(gm, well, side=1500)
    copy = PictureFile.objects.get(campaign=imported(exported(gm.campaign)).campaign)
    assert bytes(copy.full) == picture(1500, "pink").full
    assert copy.page
    assert copy.face


def test_an_archives_pictures_have_only_so_many_pixels(gm, well):
    add(gm, well, side=1500)
    with pytest.raises(BadFile, match="at most 2 megapixels of pictures"):
        read_archive(BytesIO(exported(gm.campaign)), replace(CAMPAIGN, megapixels=2))
