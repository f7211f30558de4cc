from collections import Counter

import pytest
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from catalogue.models import Homebrew, RuleEntry
from catalogue.rules.entries import Rule
from catalogue.rules.packs import BadPack, read_pack, write_pack
from catalogue.rules.pasted import read_table, write_table
from catalogue.rules.table_dice import numbers_on, weighted
from play.rolls.moves.rolls import roll_table
from tests.table import Browser, play, told

WEATHER = "2 Storm\n3-5 Rain\n6-8 Sun\n9-11 Fog\n12 Snow"
FINDS = "\n".join(f"{tens}{units} Find {tens} and {units}" for tens in "123456" for units in "123456")
DRAGON = ["Nothing"] * 5 + ["Dragon"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (
            "Market finds\nd3 Find\n1 A kite that tugs\ntowards home\n2 A kettle\n3 A key",
            ["A kite that tugs towards home", "A kettle", "A key"],
        ),
        ("01–02\n\nA kite\n\n03–04\n\nA kettle", ["A kite", "A kite", "A kettle", "A kettle"]),
        ("| d4 | Find |\n|---|---|\n| 1 | A kite |\n| 2-4 | A kettle |", ["A kite", *["A kettle"] * 3]),
        ("| Find |\n|:-:|\n| A kite |\n| A \\| B |", ["A kite", "A | B"]),
        ("d6\tResult\n1-5\tNothing\n6\tDragon", DRAGON),
        ("d6,Result\n1-5,Nothing\n6,Dragon", DRAGON),
        ('\ufeffRoll;Result;\r\n"1-5";"Nothing";\r\n;;\r\n6.0;Dragon;', DRAGON),
        ("```csv\nd6,Result\n1-5,Nothing\n6,Dragon\n```", DRAGON),
        ("Result,d6\nNothing,1-5\nDragon,6", DRAGON),
        ('1,"Tea, cold"\n2,"Jam\nand bread"', ["Tea, cold", "Jam and bread"]),
        ('1\t"Hello," she says\n2\tSilence', ['"Hello," she says', "Silence"]),
        ("d4\tFind\td4\tFind\n1\tA\t3\tC\n2\tB\t4\tD", ["A", "B", "C", "D"]),
        ("d6\n1-3 Rain\n4+ Sun", ["Rain"] * 3 + ["Sun"] * 3),
        ("1-9 Rain\n0 Sun", ["Rain"] * 9 + ["Sun"]),
        ("00-49 Rain\n50-99 Sun", ["Rain"] * 49 + ["Sun"] * 50 + ["Rain"]),
        ("01-99 Rain\n00 Sun", ["Rain"] * 99 + ["Sun"]),
        ("d2 Weather\nRain\nSun", ["Rain", "Sun"]),
    ],
)
def test_a_table_is_read_as_it_was_meant(text, rows):
    assert list(read_table(text).rows) == rows


@pytest.mark.parametrize(
    "text",
    [
        "A kite\n3 blind mice\nA kettle\n12 Dancing Princesses",
        "1 silver spoon\nA kite\n2 turtle doves",
        "1 silver spoon\n3 blind mice\n7 swans",
        "2d6 geese\n3 ducks\nA swan",
        "1,000 bees\n2,000 ants",
        "3d20 bees\nA wasp",
    ],
)
def test_unnumbered_rows_are_kept_as_written(text):
    assert list(read_table(text).rows) == text.splitlines()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 Rain\n2 Sun\n2 Fog", "Row 3 should come next, not “2 Fog” (line 3)"),
        ("d6\n1 Rain\n2 Sun", "A d6 table runs to 6, and this one stops at “2 Sun”"),
        ("d2\n1 Rain\n2 Sun\n3 Fog", "no room for “3 Fog”"),
        ("d6,Result\n05-Jan,Nothing\n6,Dragon\n7,Two", "Row 1 should come next"),
        ("1,Rain\n02-Mar,Sun\n4,Fog", "into a date"),
        ("1. Rain\n2.\n3. Fog", "has a number and no text"),
        ("4. Rain\n5. Sun", "Start at 1, or name the dice"),
        ("11 A kite\n12 A kettle\n13 A key", "A d66 table runs to 66"),
        ("1 A kite 3 A drum\n2 A kettle 4 A fan", "side by side"),
        ("d6+1\n2 Rain\n3 Sun", "Nothing can be added"),
        ("4d6\n4 Rain\n5-24 Sun", "cannot be rolled on 4d6"),
        ("d6\nRain\nSun", "this has 2 lines with no numbers"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=r"line|rolled") as refusal:
        read_table(text)
    assert cause in str(refusal.value)


def test_two_dice_keep_their_odds():
    table = read_table(WEATHER)
    assert table.dice == "2d6"
    assert Counter(table.rows) == {"Storm": 1, "Rain": 9, "Sun": 16, "Fog": 9, "Snow": 1}


ROW = st.text('ab 12,;|\t".-d6#', min_size=1, max_size=8).map(str.strip).filter(bool)


@settings(max_examples=60, deadline=None)
@given(st.lists(ROW, min_size=1, max_size=4), st.sampled_from(["", "2d6", "d66"]))
def test_a_saved_table_is_read_back_the_same(texts, dice):
    rows = tuple(texts)
    if dice:
        rows = weighted(dice, [texts[number % len(texts)] for number in numbers_on(dice)])
    again = read_table(write_table(rows, dice))
    assert (again.rows, again.dice) == (rows, dice)


def _add(gm, rows, **more):
    return Browser(gm).send("new_homebrew", "table", name="Weather", summary="Roll.", rows=rows, **more)


def _saved(gm, rows):
    Browser(gm).agree("new_homebrew", "table", name="Weather", summary="Roll.", rows=rows)
    return Homebrew.objects.get().as_rule()


def test_the_form_shows_rows_and_odds_before_it_saves(gm):
    assert 'name="check"' in Browser(gm).open("new_homebrew", "table").text
    assert "1–2: Rain (2 in 3)" in _add(gm, "1-2 Rain\n3 Sun", check="rows").text
    assert "6–8: Sun (16 in 36)" in _add(gm, WEATHER).text
    assert not Homebrew.objects.exists()


@pytest.mark.parametrize("rows", [WEATHER, FINDS])
def test_dice_outlast_an_edit_and_a_pack(gm, rows):
    rule = _saved(gm, rows)
    shown = Browser(gm).open("edit_homebrew", "table", "weather").context["form"]["rows"].value()
    Browser(gm).send("edit_homebrew", "table", "weather", name="Sky", summary="Roll.", rows=shown)
    edited = Homebrew.objects.get().as_rule()
    assert (edited.name, edited.details) == ("Sky", rule.details)
    assert read_pack(write_pack([edited]).encode()) == [edited]


def test_a_pack_may_give_each_total_once():
    entry = {"kind": "table", "slug": "a", "name": "A", "summary": "A."}
    rule = Rule.model_validate(entry | {"details": {"dice": "2d6", "rows": list("abcdefghijk")}})
    assert rule.details.rows.count("f") == 6
    with pytest.raises(BadPack, match="needs 11 rows"):
        read_pack(write_pack([rule]).replace("- f\n", "- z\n", 1).encode())


@pytest.mark.parametrize(
    ("rows", "typed", "read", "impossible", "drawn"),
    [(WEATHER, 12, "Snow", 13, "4 on 2d6: Rain"), (FINDS, 35, "Find 3 and 5", 27, "16 on d66: Find 1 and 6")],
)
def test_it_is_rolled_on_its_own_dice(gm, kingdom, rows, typed, read, impossible, drawn):
    _saved(gm, rows)
    Browser(gm).send("roll_table", table="table/weather", number=typed)
    assert f"{typed} on real dice: {read}" in told(gm)
    assert "is rolled on" in Browser(gm).send("roll_table", table="table/weather", number=impossible).text
    play(gm, roll_table, "table/weather", dice=[6])
    assert drawn in told(gm)


def test_the_admin_shows_what_it_read_and_then_saves(admin_client):
    url = reverse("admin:catalogue_ruleentry_add") + "?kind=table"
    typed = {"name": "Weather", "summary": "Roll.", "rows": WEATHER}
    shown = admin_client.post(url, typed)
    assert "2: Storm (1 in 36)" in shown.text
    assert not RuleEntry.objects.filter(slug="weather").exists()
    admin_client.post(url, typed | {"rows_seen": shown.context["adminform"].form["rows_seen"].value()})
    assert RuleEntry.objects.get(slug="weather").details["dice"] == "2d6"
