"""Every kind of roll, with its form filled in at random. `PW_TEST_GAMES=20` fills each in more ways."""

import os
import random
import re
from unittest.mock import patch

import pytest

from campaigns.models import Campaign, Entry
from kingdoms.models import Kingdom
from play.models import Affair, Aid, GroupAction, GroupPart, Roll
from play.rolls.queries.replay import Replay
from play.rolls.registry import KINDS
from princesses.models import Princess
from tests.campaigns.open_pages import differences
from tests.campaigns.tapping import filled_in
from tests.factories import ClockFactory, TraitFactory, give
from tests.play.rolls.every_roll import set_the_table
from tests.play.rolls.pages import Dialog, amending, entry_of, words_of
from tests.table import state_of

SEEDS = range(int(os.environ.get("PW_TEST_GAMES", 1)))
TRIES = 12
LINKS = {
    "group": {"answers": "group"},
    "resist": {"answers": "blow"},
    "engagement": {"affair": "affair"},
    "spark": {"answers": "loose"},
}
ABILITIES = ("eternal-spark", "dramatic-license", "underdog", "spark-summon")
ASSETS = ("boon/chaos-engine", "boon/wild-connection", "improvement/workshop", "improvement/border-defences")
_NOT_COMPARED = ("id", "ref", "choices")
EFFECTS = ["Negative", "No", "Limited", "Standard", "Great", "Extreme"]


@pytest.fixture
def table(gm, wren, isolde):
    """Much that can reach a roll is there: entries, Harm, an Assist, a Set Up and a bargain."""
    set_the_table(wren, isolde)
    wren, isolde = Princess.objects.order_by("pk")
    ours = {"campaign": gm.campaign, "princess": wren}
    Campaign.objects.update(push_buys_dice=True)
    give(Kingdom.objects.get(), *ASSETS)
    for ability in ABILITIES:
        TraitFactory(princess=wren, rule=f"ability/{ability}")
    for princess in (wren, isolde):
        GroupPart.objects.create(campaign=gm.campaign, group=GroupAction.objects.get(), princess=princess)
    gm.campaign.consequence_set.create(ref="loose", kind="surge", princess=wren, effect="regain-spark")
    Aid.objects.create(kind="assist", giver=isolde, author=gm, text="Isolde Assists", **ours)
    Aid.objects.create(kind="set-up", author=gm, text="A Set Up", effect=1, **ours)
    Aid.objects.create(kind="bargain", author=gm, text="Her hat", **ours)
    Princess.objects.update(spark=2)
    Affair.objects.update(number=1)
    ClockFactory(campaign=gm.campaign, kind="big picture")
    return wren


def roll_at_random(gm, wren, kind, rng):
    """Returns the roll, and what its preview had said."""
    place = ("roll", wren, kind) if KINDS[kind].has_princess else ("table_roll", kind)
    for tries in range(TRIES):
        dialog = Dialog(gm, *place, **LINKS.get(kind, {}))
        # Much that is chosen at random is refused, so each try changes less.
        dialog.data = filled_in(dialog.form, rng, share_changed=0.5 * (1 - tries / (TRIES - 1)))
        for name in ("propose", "faces"):
            dialog.data.pop(name, None)
        if kind == "spell":
            dialog.data["is_rolled"] = "True"
        boxes = dialog.preview().select("input[name=offers]")
        dialog.data["offers"] = [box["value"] for box in boxes if rng.random() < 0.5]
        preview = dialog.preview()
        response = dialog.send(rng=rng, confirm=True)
        roll = Roll.objects.filter(kind=kind).first()
        if roll:
            return roll, preview
    raise AssertionError(f"No {kind} roll could be made: {response.text}")


def sums_in(preview):
    """The lines of its pool and of its Effect."""
    return [words_of(each) for each in preview.select(".forecast details:not(.chances) > :not(summary)")]


def check_the_preview(roll, preview):
    forecast = words_of(preview.select_one(".forecast summary"))
    dice = re.search(r": (\d+) (?:die|dice)(, lowest counts)?", forecast)
    assert (int(dice[1]), bool(dice[2])) == (len(roll.faces), roll.pool < 1), forecast
    position = re.search("· (Controlled|Risky|Desperate)", forecast)
    assert (position[1].lower() if position else "") == roll.position, forecast
    if roll.effect is not None:
        assert f"· {EFFECTS[max(-1, min(roll.effect, 4)) + 1]} Effect" in forecast
    shown = " ".join(sums_in(preview))
    told = next(line for line in entry_of(roll).lines if "dice" in line)
    for reason in told.get("reasons", []):
        assert reason["label"] in shown
    assert told["dice"]["meaning"] in words_of(preview.select_one(".chances"))


def as_text(state):
    """With no keys, since rows that an amendment makes again, such as Harm, are new rows."""
    lines = []
    for table, rows in state.items():
        for row in rows:
            lines += [f"{table}.{name}: {each}" for name, each in row.items() if name not in _NOT_COMPARED]
            # The order of tick-boxes does not count.
            for name, each in row.get("choices", {}).items():
                lines.append(f"{table}.choices.{name}: {sorted(each) if isinstance(each, list) else each}")
    return "\n".join(sorted(lines))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", KINDS)
def test_the_preview_is_the_roll_and_an_amendment_with_no_change_changes_nothing(gm, table, kind, seed):
    roll, preview = roll_at_random(gm, table, kind, random.Random(f"{kind} {seed}"))
    check_the_preview(roll, preview)

    before = state_of(gm.campaign)
    entries = Entry.objects.count()
    dialog = amending(gm, roll)
    assert sums_in(dialog.preview()) == sums_in(preview)
    # With no dice to throw, any fresh draw would fail.
    dialog.submit(dice=())
    assert (state_of(gm.campaign), Entry.objects.count()) == (before, entries)

    # The move sees that nothing was changed, and stops. So it is also made to play the roll again.
    with patch.object(Replay, "has_chosen", return_value=False):
        dialog.submit(dice=(), confirm=True, key="again")
    assert Entry.objects.count() > entries
    assert differences(as_text(before), as_text(state_of(gm.campaign))) == ""
