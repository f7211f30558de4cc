import re

from campaigns.rules.audience import only
from play.models import Consequence, Proposal
from play.rolls.moves import rolls
from play.rolls.rules.choices import FortuneChoices
from tests.factories import (
    AffairFactory,
    ClockFactory,
    PrincessFactory,
)
from tests.table import Browser, play, undo


def test_the_display_is_the_same_for_everyone_and_holds_no_secret(gm, player, watcher, wren):
    campaign = gm.campaign
    ClockFactory(campaign=campaign, name="Alarm", filled=1)
    ClockFactory(campaign=campaign, name="Dusk", segments=23, name_only=True)
    ClockFactory(campaign=campaign, name="The queen wakes", audience=only(player.ref))
    PrincessFactory(kingdom=wren.kingdom, name="The queen", is_npc=True)
    play(gm, rolls.roll_fortune, FortuneChoices(2, "Rain?"))
    play(gm, rolls.roll_fortune, FortuneChoices(2, "Is the queen awake?", secret=True))
    undo(gm, play(gm, rolls.roll_fortune, FortuneChoices(2, "Snow?")))
    for headers in ({}, {"PW-Topics": "*"}):
        (html,) = {
            (b := Browser(each)).get(b.url("display"), headers=headers).text for each in (gm, player, watcher)
        }
        assert all(text in html for text in ("Lanternfall", "Stress 3 of 10", "1/4", "Dusk", "Rain?"))
        assert not re.search("queen|/23<|Snow|<button|<form", html)


def test_the_display_says_whom_the_table_waits_for(gm, kingdom, wren, isolde):
    AffairFactory(kingdom=kingdom, game_session=1)
    assert "Waiting for" not in Browser(gm).open("display").text
    Consequence.objects.create(campaign=gm.campaign, princess=isolde, kind="harm")
    Proposal.objects.create(campaign=gm.campaign, princess=wren)
    assert "Waiting for Isolde, the GM" in Browser(gm).open("display").text
