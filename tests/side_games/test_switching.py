import pytest
from bs4 import BeautifulSoup

from catalogue.queries import book_of
from catalogue.rules.facts import GAME_KINDS
from side_games.games import GAMES
from side_games.moves import switch_game
from tests.catalogue.forms import sent_by
from tests.factories import MemberFactory
from tests.table import Browser, fresh, play


@pytest.mark.parametrize("game", GAMES)
def test_nothing_of_a_game_shows_until_it_is_on(gm, player, game):
    kind = next(name for name, each in GAME_KINDS.items() if each.game == game)
    rule = book_of(gm.campaign).of(kind)[0]
    browser = Browser(player)

    def shown():
        link = browser.url("rule", rule.kind, rule.slug)
        return [
            browser.open(game).status_code == 200,
            browser.get(link).status_code == 200,
            link in browser.open("rules").text,
            link in browser.open("search", q=rule.name).text,
            browser.url(game) in browser.open("side_games").text,
            ">Games<" in browser.open("table").text,
        ]

    assert not any(shown())
    assert Browser(gm).send("switch_game", game, is_on=True).status_code == 204
    assert all(shown())
    play(gm, switch_game, game, False)
    assert not any(shown())


@pytest.mark.parametrize("kind", GAME_KINDS)
def test_a_games_entry_can_be_overridden_from_its_form(gm, kind):
    play(gm, switch_game, GAME_KINDS[kind].game, True)
    rule = book_of(gm.campaign).of(kind)[0]
    browser = Browser(gm)
    sent = sent_by(browser.open("edit_homebrew", kind, rule.slug).text, "main form") | {"summary": "Ours."}
    assert browser.send("edit_homebrew", kind, rule.slug, **sent).status_code == 204
    changed = book_of(fresh(gm.campaign))[rule.key]
    assert (changed.summary, changed.details) == ("Ours.", rule.details)


@pytest.mark.parametrize("game", GAMES)
def test_the_page_of_a_game_that_is_off_says_so_and_leads_to_the_table(gm, player, game):
    for member in (player, gm):
        browser = Browser(member)
        response = browser.open(game)
        page = BeautifulSoup(response.text, "html.parser")
        links = [link["href"] for link in page.select("main a")]
        assert response.status_code == 404
        assert f"The GM has turned {GAMES[game].name} off" in page.main.text
        assert links[0] == browser.url("table")
        assert (browser.url("side_games") in links) == member.is_gm
        # A live page would ask for its regions, get a 404 and reload for ever.
        assert not page.body.has_attr("data-stream")


def test_a_script_is_told_that_the_game_is_off(player):
    browser = Browser(player)
    for response in (
        browser.get(browser.url("tarot"), headers={"PW-Topics": "*"}),
        browser.get(browser.url("tarot_join"), headers={"HX-Request": "true"}),
        browser.send("tarot_join"),
    ):
        assert response.status_code == 404
        assert response.text.startswith('<p class="error"')
        assert "The GM has turned Tarot challenges off" in response.text


def test_a_stranger_is_not_told_that_a_game_is_off(player):
    response = Browser(MemberFactory()).get(Browser(player).url("tarot"))
    assert response.status_code == 404
    assert "Nothing is here" in response.text
    assert "Tarot" not in response.text
