"""The campaign that samples are made from: a short demo, and what the demo leaves out."""

from unittest.mock import patch

import yaml
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.engine.edits import Edits
from campaigns.pictures import shrink
from play.founding.together import moves as founding
from play.game_sessions.moves.advancement import write_account
from play.models import Affair
from play.story import moves as story
from play.story.recaps import recap_of
from pw_site.api import tokens
from pw_site.demo.story import play_campaign
from pw_site.demo.table import ACCOUNTS, DemoTable
from pw_site.reminders import feeds
from tests.catalogue.test_sharing_packs import accept, preview
from tests.factories import UserFactory
from tests.pictures import picture_file
from tests.play.evening import words
from tests.table import Browser, fresh

AWKWARD = "Zoë's <b>tale</b> 🌸"


def _small(file, size):
    return shrink(file, size, side=240)


def play_the_sample():
    """Returns the GM's seat."""
    table = DemoTable({name: UserFactory(username=name) for name in ACCOUNTS}, seed=1)
    _brew_one_of_each_kind(table.gm)
    player = table.players[0]
    table.play(founding.wish_for_tone, "Cosy", by=player)
    table.play(founding.decide, None, "tone")
    table.play(founding.vote, None, "focus", "focus/wild-claimers", by=player)
    # At their full size the maps would be most of a sample's bytes.
    with patch("pw_site.demo.map_art.shrink", _small):
        play_campaign(table, game_sessions=2)
    gm = fresh(table.gm)
    _edit_the_story(table, player)
    portrait = SimpleUploadedFile("wren.png", picture_file((40, 40), colour="pink"))
    assert Browser(player).send("upload_portrait", table.princesses[0], picture=portrait).status_code == 204
    tokens.issue(gm.user, "An overlay", "public")
    feeds.start(player)
    return fresh(gm)


def _brew_one_of_each_kind(gm):
    by_kind = {}
    for file in sorted((settings.ASSET_DIR / "fixtures").glob("*.yaml")):
        for entry in yaml.safe_load(file.read_bytes())["entries"]:
            by_kind.setdefault(entry["kind"], {**entry, "summary": AWKWARD})
    response = accept(gm, preview(gm, yaml.safe_dump({"format": 1, "entries": [*by_kind.values()]}).encode()))
    assert response.status_code == 302, words(response)


def _edit_the_story(table, player):
    table.play(story.retitle_recap, 1, Edits({"title": AWKWARD}), by=player)
    table.play(write_account, 1, Edits({"account": "We blame [[The moth queen]]."}), by=player)
    line = recap_of(fresh(player), 1).paragraphs[0][0]
    table.play(story.drop_recap_line, table.campaign.entry_set.get(ref=line.entry), line.part, by=player)
    table.play(story.dismiss_previously, 1, by=player)


def downloads(gm):
    browser = Browser(gm)
    under_way = Affair.objects.get(campaign=gm.campaign, step="affair")
    responses = {
        "archive": browser.open("export_campaign"),
        "princess": browser.open("export_princess", gm.campaign.princess_set.get(name="Wren")),
        "pack": browser.open("export_pack", "yaml"),
        "affair": browser.open("export_affair", under_way),
        "notes": browser.open("export_notes"),
    }
    assert {response.status_code for response in responses.values()} == {200}
    return {kind: response.getvalue() for kind, response in responses.items()}
