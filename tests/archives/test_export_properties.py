"""After any play, a campaign exports, imports and exports the same. `PW_TEST_GAMES=20` plays more games."""

import os

import pytest

from campaigns.models import Campaign, Entry, Role
from tests.archives.files import download, unzipped, upload
from tests.campaigns import random_moves
from tests.campaigns.game import Game
from tests.campaigns.open_pages import differences
from tests.campaigns.tapping import Tapping
from tests.factories import MemberFactory
from tests.table import Browser, modules_in

GAMES = int(os.environ.get("PW_TEST_GAMES", 1))
MOVES = [move for module in modules_in(random_moves) for move in module.MOVES]
SECOND_THOUGHTS = ("edit", "rename", "delete", "remove", "drop", "discard", "undo", "take_back", "lend")


def check_the_round_trip(gm, story):
    first = download(gm)
    importer = MemberFactory()
    reply = upload(importer, first)
    copy = Campaign.objects.latest("pk")
    assert copy != importer.campaign, (reply.context["form"].errors, story)
    second = download(copy.member_set.get(user=importer.user))
    ours, theirs = unzipped(first), unzipped(second)
    assert ours.keys() == theirs.keys(), story
    for name in ours:
        assert not differences(ours[name].decode("latin-1"), theirs[name].decode("latin-1")), (name, story)


@pytest.mark.parametrize("seed", range(2 * GAMES))
def test_after_every_kind_of_move_and_some_undos(rules, seed):
    game = Game(seed)
    tapping = Tapping([game.gm], seed)
    for move in game.rng.sample(MOVES, len(MOVES)):
        game.attempt(move)
        if game.rng.random() < 0.1:
            entry = game.rng.choice([None, *Entry.objects.order_by("-pk")[:5]])
            if entry:
                tapping.send(game.gm, Browser(game.gm).url("undo", entry), {})
    check_the_round_trip(game.gm, tapping.taps)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(GAMES))
def test_after_taps_on_the_demos_pages_with_renames_and_deletions(demo_campaign, seed):
    members = demo_campaign.member_set.exclude(role=Role.WATCHER).order_by("pk")
    gm = members.get(role=Role.GM)
    browser = Browser(gm)
    starts = [
        browser.url(name) for name in ("table", "factions", "journal", "affairs", "people", "princesses")
    ]
    starts += [browser.url("princess", each) for each in demo_campaign.princess_set.all()[:2]]
    starts += [browser.url("kingdom", each) for each in demo_campaign.kingdom_set.all()]
    taps = list(Tapping(members, seed, starts=starts, never=["delete"]).play(15))
    taps += Tapping([gm], seed, starts=starts, only=SECOND_THOUGHTS).play(15)
    browser.agree("delete_campaign")
    browser.post(f"/campaigns/deleted/{demo_campaign.slug}/")
    check_the_round_trip(gm, taps)
