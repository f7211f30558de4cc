import pytest
from bs4 import BeautifulSoup

from tests.play.evening import words
from tests.table import Browser, state_of


def test_four_taps_lead_through_a_pushed_roll_and_resisting_and_change_nothing(player):
    browser = Browser(player)
    before = state_of(player.campaign)
    path = browser.url("practice")
    page = browser.get(path)
    for label in ("Swim straight", "Push, and roll", "See what a 4", "Resist"):
        links = BeautifulSoup(page.text, "html.parser").select("main a.button")
        # The third is offered only after a 6.
        for link in [each for each in links if each.text.strip().startswith(label)]:
            page = browser.get(f"{path}?{link['href'].partition('?')[2]}")

    assert "The Harm drops by one level, to level 1 Harm" in words(page)
    assert state_of(player.campaign) == before
    assert not player.campaign.entry_set.exists()


@pytest.mark.parametrize(
    ("query", "told"),
    [
        ({"way": "risky", "faces": "25"}, ["Standard Effect", "level 2 Harm"]),
        ({"way": "controlled", "faces": "66", "push": "on"}, ["Great Effect, with your Push", "no price"]),
        ({"way": "desperate", "faces": "11"}, ["The goose gets away", "level 3 Harm", "a second one"]),
        ({"way": "risky", "faces": "25", "push": "on", "resisted": "21"}, ["is 4 Stress", "marked 6 Stress"]),
        ({"way": "controlled", "faces": "33", "resisted": "66"}, ["clear 1 Stress", "no Harm at all"]),
        ({"way": "risky", "faces": "79"}, ["read the higher"]),
        ({"way": "sideways", "faces": "25"}, ["A goose has your crown"]),
    ],
)
def test_it_follows_the_rules(player, query, told):
    page = words(Browser(player).open("practice", **query))

    assert [each for each in told if each not in page] == []


@pytest.mark.parametrize("slug", ["action-roll", "position", "effect", "push", "consequences", "resistance"])
def test_a_core_topic_has_short_paragraphs_and_ends_with_an_example(player, slug):
    page = BeautifulSoup(Browser(player).open("rule", "topic", slug).text, "html.parser")

    assert page.select_one("main p.notice").text.startswith("For example:")
    assert max(len(paragraph.text) for paragraph in page.select("main p")) < 400
