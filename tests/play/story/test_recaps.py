from datetime import UTC, datetime

import pytest
from bs4 import BeautifulSoup

from campaigns.engine.edits import Edits
from campaigns.models import Entry
from campaigns.moves.stars import star
from play.aftermath.moves import troubles
from play.rolls.moves import consequences, rolls, scene
from play.story.rules.prose import attempt
from play.table.moves import talk
from tests.factories import AffairFactory, PrincessFactory
from tests.play.evening import words
from tests.play.helpers import DOTS, roll
from tests.table import play


def tale(seat):
    page = BeautifulSoup(seat.open("recap", 1).text, "html.parser")
    return " ".join(" ".join(each.text for each in page.select(".tale > p")).split())


def line_of(seat, text):
    return next(each for each, _ in seat.open("recap_lines", 1).context["shown"].lines if text in each.text)


def trouble_for(gm, kingdom, **fields):
    return kingdom.troubles.create(campaign=gm.campaign, name="Geese", text="Many.", **fields)


def test_an_affair_is_told_in_order(host, hers, gm, kingdom, wren):
    host.begin()
    play(gm, scene.set_scene, kingdom, Edits({"threat": "The moth queen"}))
    play(gm, scene.set_scene, kingdom, Edits({"position": "desperate"}))
    roll(rolls.roll_action, wren, dice=[6] * 6, goal="catch the moon", extra_dice=2, push="bargain")
    play(gm, consequences.name_consequence, wren, "harm", 2, "Singed")
    play(gm, consequences.take, gm.campaign.consequence_set.get())
    host.end()
    assert tale(hers) == (
        "The princesses set out on a new affair, “Moths”. The moth queen stood in their way. "
        "Wren tried to catch the moon, and succeeded beyond all hope. She struck a Devil's Bargain. "
        "She was hurt: Singed. They won through, and “Moths” ended in success."
    )


def test_a_plain_roll_is_told_only_while_it_is_starred_and_stands(host, gm, wren):
    roll(rolls.roll_action, wren, dice=[4] * 6)
    entry = Entry.objects.last()
    assert "Wren" not in tale(host)
    play(gm, star, entry, True)
    assert "★ Wren took her chance" in tale(host)
    host.agree("undo", entry)
    assert "Wren" not in tale(host)


def test_a_name_is_told_whole_though_a_word_of_it_looks_like_a_verb(hers, kingdom, player):
    mary = PrincessFactory(kingdom=kingdom, holder=player, name="Mary of the moors", **DOTS)
    roll(rolls.roll_action, mary, dice=[6] * 6, goal="catch the moon")
    assert tale(hers).startswith("Mary of the moors tried to catch the moon")


def test_secrets_change_no_word_of_a_players_recap(host, hers, gm, kingdom):
    play(gm, troubles.handle_trouble, trouble_for(gm, kingdom, audience=""), happened="A spy did it")
    play(gm, troubles.handle_trouble, trouble_for(gm, kingdom), happened="With <b>bread</b>")
    assert tale(hers) == "They dealt with the matter of Geese. With <b>bread</b>."
    assert "(In secret: They dealt with the matter of Geese. A spy did it.)" in tale(host)
    assert "spy" not in host.open("story_book").text
    secret = line_of(host, "spy")
    host.do("drop_recap_line", secret.entry, part=secret.part)
    assert "dropped" not in words(hers.open("chronicle"))


def test_the_group_retitles_drops_and_brings_back(host, hers, gm):
    host.begin()
    play(gm, talk, "The teapot is a spy")
    assert "Moths" in words(hers.open("story"))
    hers.do("retitle_recap", 1, title="Tea & <i>ruin</i>")
    assert "Tea &amp; &lt;i&gt;ruin" in hers.open("story").text
    note = line_of(hers, "teapot")
    for _ in range(2):
        hers.send("drop_recap_line", note.entry, part=note.part)
    assert "teapot" not in tale(host) + host.open("story_book").text
    hers.do("restore_recap_line", note.entry, part=note.part)
    assert "noted: “The teapot is a spy”" in tale(host)


def test_free_time_takes_a_line_and_her_thread_has_only_hers(host, hers, kingdom, wren, isolde):
    AffairFactory(kingdom=kingdom, step="free-time", free_time_opened=True)
    hers.do("take_a_break", wren)
    hers.do("roll", wren, "indulge", faces="", happened="She ate the whole cake")
    host.do("train", isolde, track="heart", happened="It rained!")
    assert "Wren took a break and indulged herself. She ate the whole cake." in tale(hers)
    thread = words(hers.open("princess_story", isolde))
    assert "Isolde trained her Heart. It rained!" in thread
    assert "cake" not in thread


def test_previously_lasts_until_she_dismisses_it_or_play_begins(host, hers, wren):
    host.begin()
    host.end()
    host.end_game_session()
    for page in (hers.open("table"), hers.open("display")):
        assert "Previously" in words(page)
        assert "“Moths” ended in success" in words(page)
    assert "you were away" not in words(hers.table())
    hers.do("dismiss_previously", 1)
    assert "Previously" not in words(hers.table())
    assert "Previously" in words(host.table())
    host.agree("begin_affair", host.kingdom, name="Jam", party=[wren.ref])
    assert "Previously" not in words(host.table()) + words(host.open("display"))


def test_whoever_was_away_sees_each_game_session_that_she_missed(host, hers, player, wren, isolde):
    for name in ("Moths", "Jam"):
        play(player, talk, "I cannot come")
        host.agree("begin_affair", host.kingdom, name=name, party=[isolde.ref])
        host.end()
        host.end_game_session()
    shown = BeautifulSoup(hers.open("table").text, "html.parser").select_one(".previously").text
    assert all(text in shown for text in ("while you were away", "Moths", "Jam"))
    assert words(hers.open("story")).count("you were away") == 2


def test_an_evening_is_dated_in_her_own_zone_or_else_in_the_gms(host, hers, wren):
    host.begin()
    Entry.objects.update(created_at=datetime(2027, 1, 9, 1, 30, tzinfo=UTC))
    host.post("/accounts/time-zone/", {"zone": "America/Chicago"})
    for page in (("story",), ("recap", 1), ("story_book",), ("princess_story", wren)):
        assert "8 January 2027" in words(hers.open(*page))
    hers.post("/accounts/time-zone/", {"zone": "Asia/Tokyo"})
    assert "9 January 2027" in words(hers.open("story"))


@pytest.mark.parametrize(
    ("goal", "told"),
    [
        ("swing across.", "Wren tried to swing across"),
        ("to hide", "Wren tried to hide"),
        ("hiding the jam", "Wren had one aim, “hiding the jam”"),
        ("the {door}", "Wren had one aim, “the {door}”"),
    ],
)
def test_a_goal_is_quoted_unless_it_fits_the_sentence(goal, told):
    assert attempt("Wren", goal) == told
