"""What a group finds on the new site."""

from bs4 import BeautifulSoup

from campaigns.models import Campaign
from tests.archives.files import SAMPLES, download, unzipped, upload
from tests.factories import KingdomFactory, MemberFactory, PrincessFactory
from tests.table import Browser


def moved(gm, importer):
    """The importer's seat in a copy of the GM's campaign."""
    assert upload(importer, download(gm)).status_code == 200
    return Campaign.objects.latest("pk").member_set.get(user=importer.user)


def texts(response, selector):
    return [tag.text.strip() for tag in BeautifulSoup(response.text, "html.parser").select(selector)]


def test_a_campaign_that_was_deleted_and_taken_back_imports(gm, outsider):
    browser = Browser(gm)
    browser.agree("delete_campaign")
    browser.post(f"/campaigns/deleted/{gm.campaign.slug}/")
    assert "took the campaign back" in Browser(moved(gm, outsider)).open("chronicle").text


def test_so_does_the_first_releases_archive_of_one(outsider):
    landing = upload(outsider, (SAMPLES / "campaign-1-taken-back.zip").read_bytes())
    assert "is imported" in landing.text
    assert "not in the archive: Isolde." in landing.text


def test_a_campaign_that_moved_in_at_the_highest_game_session_imports(gm, kingdom, outsider):
    Browser(gm).send("set_up", kingdom, **{"campaign-game_session": 9999})
    assert moved(gm, outsider).campaign.game_session == 9999


def test_a_player_who_rejoins_is_one_person_in_the_filter_and_the_charts(gm, player, outsider):
    Browser(player).send("fortune", pool=1, faces="6")
    new_gm = moved(gm, outsider)
    rejoined = MemberFactory(campaign=new_gm.campaign, name=player.name)
    browser = Browser(rejoined)
    browser.send("fortune", pool=1, faces="6")

    assert texts(browser.open("chronicle"), "[name=person] option").count(player.name) == 1
    for seat in (rejoined, player):
        assert browser.open("chronicle_csv", person=seat.ref).getvalue().count(b",Rolls,") == 2
    (chart,) = texts(browser.open("charts"), "#luck .chart")
    assert "2 of 2 rolls" in chart


def test_only_rolls_made_since_offer_amend(gm, outsider):
    Browser(gm).send("fortune", pool=1)
    browser = Browser(moved(gm, outsider))
    assert texts(browser.open("chronicle"), "a").count("Amend") == 0
    browser.send("fortune", pool=1)
    assert texts(browser.open("chronicle"), "a").count("Amend") == 1


def test_what_was_deleted_is_said_to_be_left_out(gm, princess, outsider):
    browser = Browser(gm)
    returned = PrincessFactory(kingdom=princess.kingdom, name="Isolde")
    browser.agree("delete_princess", princess)
    browser.agree("delete_princess", returned)
    browser.send("take_back_princess", returned)
    browser.agree("delete_kingdom", KingdomFactory(campaign=gm.campaign, name="Thornmere"))
    archive = download(gm)
    assert "not in the archive: Wren, Thornmere." in upload(outsider, archive).text
    assert b"not in the archive: Wren, Thornmere." in unzipped(archive)["index.html"]
