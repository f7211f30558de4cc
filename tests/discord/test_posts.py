import json

from campaigns.engine.edits import Edits, version_of
from campaigns.moves import clocks
from play.game_sessions.moves import advancement
from play.models import Sitting
from pw_site.discord import telling
from tests.discord.conftest import connect, fortune, send
from tests.discord.mock import NUMBER, TOKEN
from tests.factories import ClockFactory
from tests.table import play, undo


def write(member, account, was=""):
    play(member, advancement.write_account, 1, Edits({"account": account}, {"account": version_of(was)}))


def test_rolls_are_posted_once_from_the_moment_of_connecting(gm, discord):
    fortune(gm, "Before")
    connect(gm, "rolls")
    fortune(gm, "Rain?")
    play(gm, clocks.start_clock, "Not a roll", 4)
    send()
    send()
    assert discord.contents == [
        "The Lanternfall Tales now posts to Discord\\: public rolls",
        "Fortune\\: Rain?\n🎲 3 **6** · **It goes well** · highest of 2 dice",
    ]
    assert set(discord.paths) == {f"/api/v10/webhooks/{NUMBER}/{TOKEN}?wait=true"}


def test_nothing_secret_is_posted(gm, kingdom, discord, connected):
    connected("rolls", "recaps", "waits")
    for hidden in ({"audience": "", "name": "Secret: plot"}, {"name_only": True, "name": "Doom"}):
        fortune(gm, "Open", clock=ClockFactory(campaign=gm.campaign, segments=17, **hidden).ref)
    undo(gm, fortune(gm, "Secret: roll", secret=True))
    fortune(gm, "Secret: another", secret=True)
    play(gm, advancement.end_game_session, 1, confirm=True)
    send()
    posted = json.dumps(discord.posted)
    assert (posted.count("Open"), "Secret" in posted, "/17" in posted) == (2, False, False)
    assert "Success 2" in posted


def test_an_undone_roll_is_taken_back(gm, discord, connected):
    connected("rolls")
    undo(gm, fortune(gm, "Oops"))
    send()
    assert discord.contents[1] == "Undone\\: Fortune\\: Oops"


def test_a_name_stays_plain_text(gm, discord, connected):
    connected("rolls")
    fortune(gm, "Zoë O'Hara Jr. 🌸 <b>&</b> @everyone =1+1")
    send()
    assert "Zoë O'Hara Jr. 🌸 \\<b\\>&\\</b\\> @\u200beveryone =1+1" in discord.contents[0]


def test_a_recap_is_posted_at_the_end_and_a_late_account_once(gm, kingdom, discord, connected):
    connected("recaps")
    fortune(gm, "Not chosen")
    play(gm, advancement.end_game_session, 1, confirm=True)
    send()
    write(gm, "We wno.")
    send()
    write(gm, "We won.", was="We wno.")
    send()
    assert discord.contents == ["**The Lanternfall Tales: game session 1**"] * 2
    recap, late = ([embed["title"] for embed in each["embeds"]] for each in discord.posted)
    assert (recap, late) == (["Rolls", "Lanternfall"], ["Our account"])


def test_a_wait_is_posted_when_it_changes(gm, princess, discord, connected):
    connected("waits")
    fortune(gm, "Nothing changes")
    send()
    Sitting.objects.create(
        campaign=gm.campaign, kingdom=princess.kingdom, game_session=1, phase="advancement"
    )
    fortune(gm, "Any move")
    send()
    assert discord.contents == [
        "⏳ Lanternfall · Stage waits for the GM",
        "⏳ Lanternfall · Advancement waits for Wren",
    ]


def test_an_entry_that_cannot_be_worded_holds_nothing_up(gm, discord, connected, monkeypatch):
    connected("rolls")
    broken, worded = fortune(gm, "Broken"), telling.as_logged
    fortune(gm, "Fine")
    monkeypatch.setattr(telling, "as_logged", lambda entry: 1 / 0 if entry == broken else worded(entry))
    send()
    assert ["Fine" in content for content in discord.contents] == [True]
