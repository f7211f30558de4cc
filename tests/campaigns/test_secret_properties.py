"""Two campaigns that differ only in secrets look the same to a player, in every channel.

Both are the demo, played on from one savepoint. `PW_TEST_GAMES=20` tries more pairs.
"""

import os
import random
import re
from contextlib import contextmanager

import pytest
from django.db import transaction

from campaigns.models import Clock, Entry, JournalEntry, Map
from campaigns.search_items import key_of
from factions.models import Faction
from play.models import Affair, Prop
from play.threads.gathering import loose_threads
from princesses.models import Princess
from pw_site.discord.following import next_step
from pw_site.discord.models import Webhook
from side_games.realm.models import Realm
from tests.api.bot import Bot
from tests.archives.files import unzipped
from tests.campaigns.open_pages import Streams, comparable, differences
from tests.campaigns.tapping import WORDS, Tapping
from tests.discord.conftest import connect
from tests.play.evening import Seat
from tests.play.rolls.pages import Dialog
from tests.site.crawl import crawl
from tests.table import Browser

SEEDS = range(int(os.environ.get("PW_TEST_GAMES", 1)))
PAGES = (
    *("table", "display", "chronicle", "chronicle_csv", "latest_recap", "charts", "home_kingdom"),
    *("princesses", "factions", "affairs", "journal", "old_clocks", "tags", "facets", "tarot", "realm"),
    *("ties", "maps", "story", "story_book", "week"),
)
LEADERS = {"faction/hunter-guild": "hunter guild", "faction/brave-new-lands": "brave new lands"}
SECRET_TAPS = 60
# No line tells other realms of a change to the land, a ruler, a law or a colour, but anyone can see it.
# Nor does one tell that something was hidden, or that a name-only clock was changed.
IN_PLAIN_SIGHT = (
    *("paint", "leader", "holding", "override", "edit_clock"),
    *("hide_journal_entry", "hide_tie", "hide_map", "hide_pin"),
)


def in_secret(rng):
    return f"Secret: {rng.choice(WORDS)}"


def keep_clocks(host, rng):
    for visibility, name in (("secret", in_secret(rng)), ("name-only", "The thaw")):
        kind = rng.choice(["friendly", "hostile"])
        host.do("new_clock", name=name, segments=rng.randint(8, 12), kind=kind, visibility=visibility)
        for _ in range(rng.randint(0, 3)):
            host.do("tick_clock", Clock.objects.last(), delta=1)
        if visibility == "secret":
            fields = {"name": in_secret(rng), "segments": 13, "kind": kind, "visibility": visibility}
            host.do("edit_clock", Clock.objects.last(), **fields)


def scheme(host, rng):
    for visibility, name in (("secret", in_secret(rng)), ("name-only", "Something stirs")):
        Dialog(host.member, "start_matter").submit(
            name=name, visibility=visibility, faction=rng.choice(list(LEADERS))
        )


def roll_behind_the_screen(host, rng):
    gm = host.member
    host.do("new_clock", name="The siege", segments=8, kind="hostile", visibility="public")
    siege = Clock.objects.last()
    secretly = {"secret": "on", "question": in_secret(rng), "clock": siege.ref}
    # A hostile clock stays put on a success, and gains 1 on a 4 or a 5.
    for _ in range(rng.randint(0, 2)):
        Dialog(gm, "fortune").submit(dice=(6,), **secretly)
    for is_rolled in rng.choices([True, False], k=4):
        if is_rolled:
            Dialog(gm, "fortune").submit(dice=(rng.choice([4, 5]),), **secretly)
        else:
            host.do("tick_clock", siege, delta=1)
    for _ in range(rng.randint(0, 2)):
        table = rng.choice(["table/complications", "table/local-surges"])
        Dialog(gm, "roll_table").submit(table=table, number=rng.randint(1, 14), secret="on")


def prepare(host, rng):
    host.do("prepare_affair", host.kingdom, name=in_secret(rng), notes=in_secret(rng))
    affair = Affair.objects.last()
    host.do("add_prop", affair, "threat", name=in_secret(rng), tier=rng.randint(1, 4))
    host.do("add_prop", affair, "clock", name="The tide", segments=6, is_hostile=True)
    host.do("reveal_prop", Prop.objects.last())
    for each in (affair, host.affair):
        scene = {"name": in_secret(rng), "new_place": f"Secret: {rng.random()}", "clock_name": in_secret(rng)}
        host.do("plan_scene", each, **host.form("plan_scene", each) | scene)
        host.do("add_secret", each, text=in_secret(rng))
    threads = [thread for _heading, threads in loose_threads(host.member) for thread in threads]
    host.do("pull_thread", rng.choice(threads).key, affair=rng.choice(["", host.affair.ref]))


def write(host, rng):
    linked = rng.choice(["Lanternfall", "The thaw", "The siege"])
    for name in (in_secret(rng), rng.choice(["The tide", "The moon"])):
        host.do("new_journal_entry", name=name, kind="lore", text=f"[[{linked}]]", secret="on")
    if rng.random() < 0.5:
        host.do("undo", Entry.objects.last())
    host.do("new_journal_entry", name="Gossip", kind="lore", text="Of [[The tide]] and [[The moon]].")
    assert JournalEntry.objects.last().audience == "*"


def people_the_world(host, rng):
    campaign = host.member.campaign
    odile = JournalEntry.objects.get(name="Odile Fauré")
    traders = campaign.faction_set.get(rule="faction/noble-traders")
    wren = campaign.princess_set.get(name="Wren")
    host.do("new_journal_entry", name=f"Secret: a lair {rng.random()}", kind="place", secret="on")
    lair = JournalEntry.objects.last()
    for number in range(rng.randint(1, 3)):
        facts = {"faction": traders.ref, "within": odile.within, "tags": rng.choice(["home", "bees, wasps"])}
        host.do("new_journal_entry", name=f"Secret: spy {number}", kind="person", secret="on", **facts)
    spy = JournalEntry.objects.last()
    host.do("add_tie", source=key_of(spy), words=rng.choice(WORDS), target=key_of(rng.choice([odile, wren])))
    host.do("add_tie", source=key_of(odile), words=in_secret(rng), target=key_of(traders), secret="on")
    host.do("make_threat", rng.choice([odile, spy]), affair=host.affair.ref)
    for row in rng.sample([odile, traders, wren], 2):
        host.do("edit_gm_part", row._meta.model_name, row, text=f"{in_secret(rng)} [[Lanternfall]]")
    public_map = Map.objects.filter(audience="*").first()
    host.do("new_pin", public_map, target=key_of(rng.choice([lair, spy])), x=rng.randint(0, 100), y=5)
    host.do("new_pin", public_map, target=key_of(odile), x=5, y=rng.randint(0, 100), secret="on")


SCENES = [keep_clocks, scheme, roll_behind_the_screen, prepare, write, people_the_world]


def tap_in_secret(campaign, player, seed):
    """Others tap at random. A move that the player is told of is no secret, and is dropped."""
    others = campaign.member_set.filter(user__username__in=["gm", "player2"])
    browser = Browser(player)
    starts = [browser.url(name) for name in ("gm_screen", "affairs", "journal", "tags", "facets", "tarot")]
    starts += [browser.url(name) for name in ("ties", "maps", "factions", "prep")]
    starts += [browser.url("realm_page", realm) for realm in Realm.objects.exclude(claimant=player)]
    starts += [browser.url("princess", each) for each in campaign.princess_set.filter(holder__in=others)]
    tapping = Tapping(others, seed, starts=starts, never=["delete", "roll/", "print", *IN_PLAIN_SIGHT])
    kept = []
    for _ in range(SECRET_TAPS):
        with transaction.atomic():
            newest = Entry.objects.last()
            tap = tapping.tap()
            made = Entry.objects.filter(pk__gt=newest.pk)
            if any(player.sees(entry.audience) for entry in made):
                transaction.set_rollback(True)
            elif made:
                kept.append(tap)
    return kept


def without_chance(text):
    """References, times and one-time keys differ between any two campaigns."""
    text = re.sub(r"\b[0-9a-f]{12}\b", "REF", comparable(text))
    text = re.sub(r"\d{4}-\d\d-\d\d[T ][\d:.]+", "TIME", text)
    return re.sub(r"(?s)<time\b.*?</time>", "TIME", text)


def discord_posts():
    posts = []
    hook = Webhook.objects.get()
    while step := next_step(hook):
        if step.message:
            posts.append(step.message.payload())
        for name, value in step.progress.items():
            setattr(hook, name, value)
    return posts


class Onlooking:
    """All that one player can learn."""

    def __init__(self, player):
        self.browser = Browser(player)
        self.bot = Bot(player)
        self.streams = Streams()
        self.listener = self.streams.connect(self.browser, self.browser.url("stream"))

    def channels(self):
        seen = {name: self.browser.open(name).getvalue().decode() for name in PAGES}
        for words in ("secret", "the", *WORDS[:2], *LEADERS.values()):
            seen[f"search for {words}"] = self.browser.open("search", q=words).text
        seen["rolls"] = self.browser.open("chronicle", kind="rolls").text
        seen["gossip"] = self.browser.open("journal_entry", JournalEntry.objects.get(name="Gossip")).text
        odile = JournalEntry.objects.get(name="Odile Fauré")
        rows = {
            "her page": odile,
            "her home": JournalEntry.objects.get(ref=odile.within),
            "a faction": Faction.objects.get(rule="faction/noble-traders"),
            "a princess": Princess.objects.get(name="Wren"),
            "a map": Map.objects.filter(audience="*").first(),
        }
        for name, row in rows.items():
            seen[name] = self.browser.get(row.get_absolute_url()).text
        for path in ("kingdoms", "princesses", "clocks", "chronicle", "journal", "ties", "factions", "maps"):
            seen[f"API {path}"] = str(self.bot.read(path)).replace("{", "\n{")
        seen["notes"] = str(unzipped(self.browser.open("export_notes").getvalue()))
        seen["stream"] = "\n".join(map(str, self.streams.heard_by(self.listener)))
        seen["Discord"] = "\n".join(map(str, discord_posts()))
        return seen

    def every_page(self):
        visits = crawl(self.browser, self.browser.url("table"), of_a_kind=1)
        # The practice roll throws new dice at each visit.
        pages = [visit for visit in visits if visit.is_page and "/practice/?" not in visit.path]
        return {without_chance(visit.path): visit.text for visit in pages}


@contextmanager
def a_copy():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def check_the_same(ours, theirs, story=""):
    assert ours.keys() == theirs.keys(), story
    found = {name: differences(without_chance(ours[name]), without_chance(theirs[name])) for name in ours}
    assert not "\n".join(f"{name}:\n{lines}" for name, lines in found.items() if lines), story


@pytest.fixture
def seats(demo_campaign, settings):
    # Every game is played by the same seats of the same demo.
    settings.MOVES_PER_MINUTE = 100_000
    gm, player = (demo_campaign.member_set.get(user__username=name) for name in ("gm", "player1"))
    connect(gm, "rolls", "recaps", "waits")
    return Seat(gm, demo_campaign.kingdom_set.first()), player


@pytest.mark.usefixtures("_demo_database")
class TestTwoCampaigns:
    """A class, so that its tests share one copy of the demo."""

    @pytest.mark.parametrize("seed", SEEDS)
    def test_other_secrets_behind_the_same_play_do_not_show(self, seats, seed):
        host, player = seats
        views = []
        for which in "AB":
            with a_copy():
                onlooking = Onlooking(player)
                for scene in SCENES:
                    scene(host, random.Random(f"{which} {seed} {scene.__name__}"))
                views.append(onlooking.channels())
        assert all(views[0].values())
        check_the_same(*views)

    @pytest.mark.sweep
    @pytest.mark.parametrize("seed", SEEDS)
    def test_nor_does_any_move_that_she_is_not_told_of(self, seats, seed):
        host, player = seats
        for scene in SCENES:
            scene(host, random.Random(seed))
        onlooking = Onlooking(player)
        before = onlooking.channels() | onlooking.every_page()
        kept = tap_in_secret(player.campaign, player, seed)
        assert kept
        check_the_same(before, onlooking.channels() | onlooking.every_page(), kept)
