import random
import re
from xml.etree import ElementTree

import pytest
from django.utils.html import escape

from campaigns.models import Entry, Tie
from campaigns.search_items import key_of
from catalogue.queries import book_of
from catalogue.rules.book import Book
from kingdoms.models import Kingdom
from princesses import faces
from princesses.making.ready_made import READY_MADE
from princesses.making.rules import STEPS, all_dots, by_chance, fitted
from princesses.models import Princess, PrincessDraft
from princesses.rules import looks
from princesses.rules.creation import dots_mistake
from pw_site.archives.princess_files import read_princess, write_princess
from tests.factories import KingdomFactory, PrincessFactory
from tests.princesses.drafts import DraftFactory
from tests.princesses.test_sheet import AWKWARD
from tests.table import Browser, fresh, play, undo

LOOKS = "honey-bob-ink-merry-tiara-freckles"
BRUNA = next(her for her in READY_MADE if her.slug == "bruna")


def found(gm):
    """By a route that knows nothing of drafts."""

    def make(move):
        move.create(Kingdom, name="Lanternfall", focus=book_of(move.campaign).of("focus")[0].key)
        move.say("Lanternfall is founded")

    return play(gm, make)


def changed(book, key, **fields):
    return Book([*book, book[key].model_copy(update=fields)])


def test_a_princess_made_in_steps_arrives_when_the_kingdom_is_founded(gm, player, teammate):
    browser, friend = Browser(player), DraftFactory(holder=teammate, name="Isolde", is_finished=True)
    at = browser.send("begin_princess", court="court/knight")["HX-Redirect"]
    for answers in (
        {"name": AWKWARD},
        looks.parts_of(LOOKS),
        {"specialty": "Bees", "weapon": "A ladle", "indulgence": "Naps"},
        {"dot1": "swift", "dot2": "foxy", "dot3": "foxy", "dot4": "lofty"},
        {"ability": "ability/my-turn"},
        {"companion": "companion/pet", "name-pet": "Crumb", "scar": "scar/shy"},
        {"tie_words": "worries about", "tie_to": friend.ref},
        {},
    ):
        assert browser.get(at).status_code == 200
        at = browser.post(at, answers)["Location"]
    assert escape(AWKWARD) in Browser(teammate).open("table").text
    found(gm)
    her = Princess.objects.get(holder=player)
    assert (her.name, her.looks, her.flash, her.swift, her.foxy) == (AWKWARD, LOOKS, 2, 2, 2)
    assert {each.rule: each.name for each in her.traits.all()} == {
        "ability/my-turn": "",
        "companion/pet": "Crumb",
        "scar/shy": "",
    }
    tie = Tie.objects.get()
    assert (tie.source, tie.target) == (key_of(her), key_of(Princess.objects.get(holder=teammate)))
    assert not PrincessDraft.objects.exists()
    assert browser.open("princess_step", her, "name")["Location"] == her.get_absolute_url()


def test_undoing_the_founding_loses_nobody(gm, player, teammate):
    Browser(player).send("take_ready_princess", "bruna")
    founding = found(gm)
    Browser(teammate).send("take_ready_princess", "posy")
    before = set(Princess.objects.values_list("ref", "name", "holder"))
    undo(gm, founding, confirm=True)
    assert (len(before), Princess.objects.count()) == (2, 0)
    found(gm)
    assert set(Princess.objects.values_list("ref", "name", "holder")) == before


def test_a_draft_that_is_unfinished_or_no_longer_legal_waits(gm, player):
    DraftFactory(holder=player)
    stale = DraftFactory(holder=player, is_finished=True, ability="ability/gone")
    found(gm)
    assert "Choose an ability of her court" in Browser(player).send("princess_step", stale, "review").text
    assert not Princess.objects.exists()


def test_back_keeps_a_step_that_is_half_done(player):
    browser, draft = Browser(player), DraftFactory(holder=player, specialty="", weapon="")
    assert 'data-for="weapon"' in browser.send("princess_step", draft, "ways", specialty="Bees").text
    back = browser.send("princess_step", draft, "ways", specialty="Bees", go="back")
    assert back["HX-Redirect"] == browser.url("princess_step", draft, "looks")
    assert 'value="Bees"' in browser.open("princess_step", draft, "ways").text


def test_a_third_dot_is_refused_at_its_field(player):
    dots = {"dot1": "swift", "dot2": "swift", "dot3": "foxy", "dot4": "foxy"}
    reply = Browser(player).send("princess_step", DraftFactory(holder=player), "actions", **dots)
    assert re.findall('data-for="(.*?)"', reply.text) == ["dot2"]


def test_every_step_opens_after_her_court_has_gone(player):
    browser, draft = Browser(player), DraftFactory(holder=player, court="court/gone")
    assert {browser.open("princess_step", draft, step).status_code for step in STEPS} == {200}


def test_each_court_has_a_ready_made_princess_who_is_legal_as_written(player, kingdom):
    browser = Browser(player)
    for her in READY_MADE:
        browser.send("take_ready_princess", her.slug)
        made = Princess.objects.get(name=her.name)
        dots = all_dots(book_of(kingdom.campaign)[her.court], her.free_dots)
        assert {action: getattr(made, action) for action in dots} == dots
        assert made.traits.get().rule == her.ability
        assert re.fullmatch(looks.CODE, made.looks)
    assert {her.court for her in READY_MADE} == {court.key for court in book_of(kingdom.campaign).of("court")}


def test_a_ready_made_princess_is_taken_once(player, teammate, kingdom):
    for _ in range(2):
        assert Browser(player).send("take_ready_princess", "bruna", key="one tap").status_code == 204
    assert f"Taken by {player.name}" in Browser(teammate).open("choose_court").text
    assert "is taken by" in Browser(teammate).send("take_ready_princess", "bruna").text
    assert Princess.objects.get().holder == player


def test_a_ready_made_princess_follows_changed_rules(campaign):
    book = book_of(campaign)
    assert fitted(changed(book, BRUNA.court, retired=True), BRUNA) is None
    assert fitted(changed(book, BRUNA.ability, retired=True), BRUNA)["ability"] == "ability/full-tilt"
    details = book[BRUNA.court].details.model_copy(update={"dots": {"swift": 2, "pulse": 2}})
    book = changed(book, BRUNA.court, details=details)
    court = book[BRUNA.court]
    assert not dots_mistake(court, all_dots(court, fitted(book, BRUNA)["free_dots"]))


def test_chance_always_draws_a_legal_princess(campaign):
    book = book_of(campaign)
    for seed in range(40):
        her = by_chance(book, random.Random(seed))
        court = book[her["court"]]
        assert not dots_mistake(court, all_dots(court, her["free_dots"]))
        assert book[her["ability"]].details.court == court.slug


def test_a_surprise_is_drawn_again_only_until_she_is_worked_on(player, kingdom):
    browser = Browser(player)
    browser.send("surprise_princess")
    draft = PrincessDraft.objects.get()
    assert browser.send("surprise_again", draft).status_code == 204
    browser.send("princess_step", draft, "name", name="Mine")
    assert browser.send("surprise_again", draft).status_code == 422
    browser.send("princess_step", draft, "review")
    assert Princess.objects.get().name == "Mine"


def test_the_last_step_asks_where_she_lives_and_whom_she_succeeds(player, kingdom):
    home = KingdomFactory(campaign=kingdom.campaign)
    old = PrincessFactory(kingdom=home, holder=player, retirement="stays")
    browser = Browser(player)
    review = browser.send("take_ready_princess", "burr", succeeds=old.ref)["HX-Redirect"]
    shown = browser.get(review).context["form"].initial
    browser.post(review, shown)
    assert Princess.objects.get(predecessor=old).kingdom == home


def test_a_gm_makes_an_npc_who_stays_with_her(gm, player, kingdom):
    browser = Browser(gm)
    review = browser.send("take_ready_princess", "burr")["HX-Redirect"]
    assert "An NPC stays with the GM" in browser.post(review, {"is_npc": "on", "holder": player.ref}).text
    browser.post(review, {"is_npc": "on"})
    assert Princess.objects.get().is_npc


def test_a_draft_that_is_put_aside_can_be_had_back(player):
    Browser(player).agree("discard_princess_draft", DraftFactory(holder=player))
    assert not PrincessDraft.objects.exists()
    undo(player, Entry.objects.latest("pk"))
    assert PrincessDraft.objects.get().name == "Wren"


def test_her_face_is_steady_until_her_looks_are_changed(player, princess):
    browser, first = Browser(player), princess.drawn_looks
    Princess.objects.update(name="Renamed")
    assert first in browser.open("table").text
    assert read_princess(write_princess(player, princess)).values["looks"] == first
    browser.send("change_looks", princess, **looks.parts_of(LOOKS))
    face = browser.get(faces.face_url(player.campaign.slug, princess.court, fresh(princess).looks))
    assert face["Cache-Control"].startswith("private, max-age")
    assert looks.SKINS["honey"] in face.text
    assert looks.COURT_COLOURS["knight"] in face.text
    assert browser.open("drawn_face", "knight", "honey-bob").status_code == 404


@pytest.mark.parametrize("part", looks.PARTS)
def test_every_choice_draws_another_face(part):
    codes = [looks.code_of({**looks.parts_of(LOOKS), part: option}) for option in looks.PARTS[part]]
    drawings = {ElementTree.canonicalize(faces.draw("knight", code)) for code in codes}
    assert len(drawings) == len(codes)
