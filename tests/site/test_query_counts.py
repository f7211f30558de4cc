"""No page makes more queries when its rows double."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.journal import moves as journal
from factions.moves.big_picture import start_matter
from kingdoms.moves.projects import start_project
from play.models import Participant
from play.prep import moves as preparing
from play.rolls.moves import consequences, rolls
from play.rolls.rules.choices import ActionChoices
from tests import factories
from tests.table import Browser, play

PAGES = [
    "table",
    "home_kingdom",
    "princesses",
    "princess",
    "factions",
    "chronicle",
    "latest_recap",
    "affairs",
    "journal",
    "people",
    "gm_screen",
    "display",
    "charts",
    "homebrew",
]
GM_PAGES = ["gm_screen"]


def add_rows(gm, princess, affair, level):
    kingdom, campaign = princess.kingdom, gm.campaign
    other = factories.PrincessFactory(
        kingdom=kingdom, holder=factories.MemberFactory(campaign=campaign), flash=1
    )
    Participant.objects.create(campaign=campaign, affair=affair, princess=other)
    for each in (princess, other):
        factories.TraitFactory(princess=each, rule="ability/forge-heart")
    factories.HarmFactory(princess=other, level=1)
    factories.give(kingdom, "improvement/park")
    factories.SubjectFactory(kingdom=kingdom, quirks=["strength/smitten", "weakness/clumsy"])
    factories.RelationFactory(kingdom=kingdom, level=level)
    clock = factories.ClockFactory(campaign=campaign)
    play(gm, start_project, kingdom, "Claim Land", "land", [("", 4)], confirm=True)
    play(gm, start_matter, "faction/noble-traders", "A tax", 8)
    play(gm, preparing.prepare_affair, kingdom, "Later", "")
    play(gm, preparing.add_prop, affair, "threat", "A goose", tier=1)
    play(gm, journal.write_entry, f"Lore {clock.ref}", "lore", f"[[{princess.name}]]")
    play(other.holder, rolls.roll_action, other, ActionChoices("flash", "risky", clock=clock.ref), dice=[4])
    play(gm, consequences.name_consequence, other, "harm", 1, "Singed", roll=other.rolls.get())


@pytest.mark.parametrize("step", ["affair", "rewards", "free-time", "winding-down"])
def test_twice_the_rows_take_the_same_queries(gm, player, princess, step):
    affair = factories.AffairFactory(kingdom=princess.kingdom, step=step)
    assert Browser(gm).send("go_to_step", princess.kingdom, step="play").status_code == 204

    def counts():
        found = {}
        for member in (gm, player):
            browser = Browser(member)
            for name in PAGES:
                if name in GM_PAGES and not member.is_gm:
                    continue
                args = [princess] if name == "princess" else []
                with CaptureQueriesContext(connection) as queries:
                    page = browser.open(name, *args)
                assert page.status_code == 200, (member.role, name)
                found[member.role, name] = len(queries)
        return found

    for level in (1, -3):
        add_rows(gm, princess, affair, level)
    before = counts()
    for level in (1, -3):
        add_rows(gm, princess, affair, level)
    assert {page: (before[page], count) for page, count in counts().items() if count != before[page]} == {}
