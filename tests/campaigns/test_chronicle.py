import csv
import html
import io
import re

import pytest

from campaigns import chronicle_csv, page_objects
from campaigns.models import Entry
from campaigns.moves import clocks, members
from campaigns.rules.audience import GMS
from campaigns.rules.chronicle_kinds import KINDS
from campaigns.rules.spreadsheets import as_text
from factions.moves.relations import nudge_relations
from kingdoms.moves.stats import nudge_stat
from play.aftermath.moves import steps as aftermath
from play.game_sessions.moves import advancement
from play.rolls.moves import rolls
from play.rolls.rules.choices import ActionChoices, FortuneChoices
from princesses.moves.tracks import nudge_track
from tests.factories import ClockFactory, MemberFactory, RelationFactory
from tests.table import Browser, play, undo

AWKWARD = "Zoë O'Hara Jr. 🌸 <b>&</b> @everyone =1+1"


def listed(response):
    return re.findall(r'id="entry-(\w+)"', response.text)


def found(member, **filters):
    return listed(Browser(member).open("chronicle", **filters))


def sheet(member, **filters):
    content = b"".join(Browser(member).open("chronicle_csv", **filters).streaming_content)
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def remark(move, text):
    move.say(text)


def test_each_move_is_found_under_its_kind(gm, player, kingdom, princess):
    made = {
        "rolls": play(gm, rolls.roll_fortune, FortuneChoices(2, "Rain?")),
        "clocks": play(gm, clocks.tick_clock, ClockFactory(campaign=gm.campaign), 1),
        "princesses": play(player, nudge_track, princess, "stress", 1),
        "kingdom": play(gm, nudge_stat, kingdom, "treasure", 1),
        "factions": play(gm, nudge_relations, RelationFactory(kingdom=kingdom), 1),
        "steps": play(gm, aftermath.go_to_step, kingdom, "advancement", confirm=True),
        "membership": play(gm, members.change_role, player, "watcher", confirm=True),
        "other": play(gm, remark, "A move that nobody has listed"),
    }
    for kind, entry in made.items():
        assert entry.ref in found(gm, kind=kind), kind
    assert found(gm, kind="rolls") == [made["rolls"].ref]
    assert found(gm, kind="other") == [made["other"].ref]
    assert [undo(gm, made["rolls"]).ref] == found(gm, kind="undoing")


def test_a_roll_on_a_secret_clock_is_about_clocks_only_to_a_gm(gm, player, princess):
    clock = ClockFactory(campaign=gm.campaign, name="The queen wakes", audience=GMS)
    roll = play(
        gm, rolls.roll_action, princess, ActionChoices("flash", "risky", clock=clock.ref), dice=(2, 2)
    )
    plain = play(gm, rolls.roll_action, princess, ActionChoices("flash", "risky"), dice=(2, 2))
    assert found(gm, kind="clocks") == [roll.ref]
    assert found(player, kind="rolls") == [plain.ref, roll.ref]
    assert all(found(player, kind=kind) in ([], [plain.ref, roll.ref]) for kind in KINDS)
    assert "queen" in str(sheet(gm))
    assert not re.search("queen|Clocks|yes", str(sheet(player)))


def test_an_entry_without_its_news_is_still_found_by_its_lines(gm):
    entry = play(gm, clocks.tick_clock, ClockFactory(campaign=gm.campaign), 1)
    Entry.objects.update(news={})
    assert found(gm, kind="clocks") == [entry.ref]


def test_filters_combine_and_paging_keeps_them(gm, player, monkeypatch):
    monkeypatch.setattr(page_objects, "ENTRIES_PER_PAGE", 2)
    clock = ClockFactory(campaign=gm.campaign, maker=player, segments=24)
    play(player, clocks.tick_clock, clock, 1)
    play(gm, advancement.end_game_session, 1)
    hers = []
    for _ in range(3):
        hers.insert(0, play(player, clocks.tick_clock, clock, 1).ref)
        play(gm, clocks.tick_clock, clock, 1)
        play(player, remark, "Hm")
    browser = Browser(player)
    first = browser.open("chronicle", session=2, person=player.ref, kind="clocks")
    second = browser.get(html.unescape(re.search(r'href="([^"]+)">Older', first.text)[1]))
    assert (listed(first), listed(second)) == (hers[:2], hers[2:])
    assert ">Older" not in second.text


@pytest.mark.parametrize("name", ["chronicle", "chronicle_csv"])
@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ({"session": "9" * 30}, "Game sessions go from 1 to 1."),
        ({"person": "\0"}, "not one of the choices"),
        ({"kind": "tick_clock"}, "not one of the choices"),
    ],
)
def test_an_unknown_filter_gets_a_message(gm, name, bad, message):
    response = Browser(gm).open(name, **bad)
    assert response.status_code == 422
    assert message in response.text


def test_the_download_is_the_whole_filtered_view(gm, player, monkeypatch):
    monkeypatch.setattr(chronicle_csv, "BATCH", 2)
    for number in range(5):
        play(player, remark, f"Line {number}")
        play(gm, remark, "Not hers")
    assert [row["What happened"][-1] for row in sheet(gm, person=player.ref)] == list("43210")


def test_the_download_gives_dice_and_marks_what_was_undone(gm):
    undo(gm, play(gm, rolls.roll_fortune, FortuneChoices(2, "Rain?"), dice=(6, 3)))
    (row,) = sheet(gm, kind="rolls")
    assert (row["Dice"], row["Outcome"], row["Undone"]) == ("6, 3", "Success", "yes")


def test_names_stay_readable_and_never_become_formulas(campaign):
    member = MemberFactory(campaign=campaign, name=AWKWARD)
    play(member, remark, '=SUM(1,2) "said" Wren')
    (row,) = sheet(member)
    assert (row["Person"], row["What happened"]) == (AWKWARD, '\'=SUM(1,2) "said" Wren')


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "\t=", " ="])
def test_no_cell_can_start_a_formula(start):
    assert as_text(f"{start}A1") == f"'{start}A1"
    assert as_text(f"a;{start}A1") == f"a;'{start}A1"


def test_the_download_is_sent_while_it_is_being_made(gm):
    play(gm, remark, "Dawn")
    browser = Browser(gm)
    response = browser.get(browser.url("chronicle_csv"), headers={"Accept-Encoding": "gzip"})
    heading, rows = response.streaming_content
    assert b"Game session" in heading
    assert b"Dawn" in rows
