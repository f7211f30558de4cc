import pytest

from catalogue.queries import book_of
from catalogue.rules.facts import GAME_KINDS
from side_games.games import GAMES
from side_games.moves import switch_game
from tests.catalogue.forms import sent_by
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
