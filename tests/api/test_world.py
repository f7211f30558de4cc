"""The demo's world, as a bot and as an archive's plain pages tell it."""

import base64
import json
from io import BytesIO
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from PIL import Image

from tests.api.bot import Bot
from tests.archives.files import exported, unzipped


def bot_of(campaign, name):
    return Bot(campaign.member_set.get(user__username=name))


def read_named(bot, path, name):
    (ref,) = [each["ref"] for each in bot.read(path) if each["name"] == name]
    return bot.read(f"{path}/{ref}")


def the_whole_world(bot):
    lists = {path: bot.read(path) for path in ("journal", "factions", "maps", "princesses")}
    pages = [bot.read(f"{path}/{each['ref']}") for path, rows in lists.items() for each in rows]
    return json.dumps([lists, pages, bot.read("ties")])


@pytest.mark.usefixtures("_demo_database")
class TestTheDemo:
    """A class, so that its tests share one copy of the demo."""

    def test_a_person_reads_with_her_faction_and_portrait(self, demo_campaign):
        bot = bot_of(demo_campaign, "player1")

        auditor = read_named(bot, "journal", "A very polite auditor")

        traders = read_named(bot, "factions", "Noble Traders")
        assert (auditor["person"]["tier"], auditor["person"]["faction"]) == (2, traders["ref"])
        assert auditor["ref"] in traders["members"]
        assert traders["relations"][0]["history"][-1]["reason"] == "First met (opposed)"
        face = bot.read(f"journal-pictures/{auditor['pictures'][0]['ref']}", size="face")["data_url"]
        assert Image.open(BytesIO(base64.b64decode(face.partition(",")[2]))).size == (192, 192)

    def test_only_a_gm_reads_what_is_secret(self, demo_campaign):
        assert "Secret: she is afraid of the dark" in the_whole_world(bot_of(demo_campaign, "gm"))
        for_a_player = the_whole_world(bot_of(demo_campaign, "watcher"))
        assert "Secret:" not in for_a_player
        assert '"is_secret": true' not in for_a_player

    def test_the_kingdoms_picture_is_a_whole_file(self, demo_campaign):
        bot = bot_of(demo_campaign, "player1")

        picture = bot.read(f"kingdoms/{demo_campaign.kingdom_set.first().ref}/picture")

        assert ElementTree.fromstring(picture["svg"])[0].text == "Lanternfall"
        assert "Vault" in [each["improvement"]["name"] for each in picture["buildings"]]

    def test_an_archives_plain_pages_tell_the_same_world(self, demo_campaign):
        files = unzipped(exported(demo_campaign))

        def words_on(name):
            return " ".join(BeautifulSoup(files[name], "html.parser").get_text(" ").split())

        journal = words_on("journal.html")
        assert "Wants: A light that never goes out Tier: 1 Home: The Lantern Orchards" in journal
        assert "For GMs only Secret: she is afraid of the dark." in journal
        assert "Wren has sworn to stop The moth queen" in journal
        assert "Member: A very polite auditor" in words_on("factions.html")
        assert "(secret)" in words_on("maps.html")
        assert b"<svg" in files[f"pictures/kingdom-{demo_campaign.kingdom_set.first().ref}.svg"]
