"""The slider, and the history that it draws on."""

import pytest

from campaigns.models import Entry
from kingdoms.models import Likeness
from kingdoms.moves.assets import add_asset, remove_asset
from kingdoms.moves.stats import change_stat
from kingdoms.moves.subjects import add_subjects
from kingdoms.scenery.queries import picture_of
from play.game_sessions.moves.advancement import end_game_session
from play.models import Sitting
from tests.kingdoms.scenery.looking import drawn, picture, places, sheet
from tests.table import Browser, fresh, play, undo


@pytest.fixture
def grown(gm, kingdom):
    """A Vault and a Library in game session 1. In 2, the Library goes, and a Park, Bakers and a Tier come."""
    for slug in ("vault", "library"):
        play(gm, add_asset, kingdom, f"improvement/{slug}", is_free=True)
    play(gm, end_game_session, 1, confirm=True)
    play(gm, remove_asset, kingdom.assets.get(rule="improvement/library"))
    play(gm, add_asset, kingdom, "improvement/park", is_free=True)
    play(gm, add_subjects, kingdom, "Bakers", "charm", {}, confirm=True)
    play(gm, change_stat, kingdom, "tier", 1)
    return fresh(kingdom)


def test_there_is_no_slider_until_a_game_session_has_ended(player, kingdom):
    assert not sheet(player, kingdom, session=1).select(".replay")


def test_it_shows_the_kingdom_as_a_game_session_left_it(player, grown):
    page = sheet(player, grown, session=1)
    then = set(drawn(page.select_one("#picture svg")))
    assert {"castle-0", "building-vault", "building-library"} <= then
    assert not {"building-park", "folk"} & then
    assert [page.select_one(".replay input")[each] for each in ("min", "value", "max")] == ["1", "1", "2"]
    assert "pieced together" not in page.text
    assert {"castle-1", "building-park", "folk"} <= set(drawn(picture(player, grown)))
    assert "after game session 1" in Browser(player).open("download_kingdom_picture", grown, session=1).text


def test_an_older_campaign_is_pieced_together_and_says_so(player, grown):
    Likeness.objects.all().delete()
    Entry.objects.update(undo_data=[], undo_schema=0)
    page = sheet(player, grown, session=1)
    assert list(places(page.select_one("#picture svg"))) == ["Vault"]
    assert "folk" not in drawn(page.select_one("#picture svg"))
    assert "pieced together" in page.text


def test_nothing_is_made_up_where_there_is_no_recap(gm, grown):
    Sitting.objects.update(closing={})
    assert picture_of(gm, grown, 1) is None
    assert not sheet(gm, grown, session=1).select(".replay, .when")


def test_a_game_session_out_of_range_shows_the_nearest(player, grown):
    for asked, castle in (("-4", "castle-0"), ("9" * 30, "castle-1"), ("soon", "castle-1")):
        assert castle in drawn(picture(player, grown, session=asked))


def test_undoing_the_end_of_a_game_session_takes_its_picture_back(gm, kingdom):
    ending = play(gm, end_game_session, 1, confirm=True)
    assert kingdom.likenesses.count() == 1
    undo(gm, ending, confirm=True)
    assert not kingdom.likenesses.exists()
