import pytest

from side_games.games import GAMES
from side_games.tarot.models import Petition
from tests.factories import ClockFactory
from tests.side_games.facets.factories import CombatantFactory, ConflictFactory
from tests.side_games.pages import answering_yes, do, edit, form_on, links_on, press_undo
from tests.side_games.tags.factories import BearerFactory, DeedFactory, LimitFactory, StatusFactory
from tests.side_games.tarot.factories import CARD, ParticipantFactory
from tests.table import Browser, fresh, told


def carry(gm, becomes, amount, **rows):
    named = {name: row.ref for name, row in rows.items()}
    return Browser(gm).send("carry_result", cause="The duel", becomes=becomes, amount=amount, **named)


def test_a_result_becomes_ticks_stress_harm_or_standing(gm, princess):
    clock = ClockFactory(campaign=gm.campaign)
    standing = princess.kingdom.standing
    carry(gm, "ticks", 2, clock=clock)
    carry(gm, "stress", 3, princess=princess)
    carry(gm, "harm", 2, princess=princess)
    carry(gm, "standing", 1, kingdom=princess.kingdom)
    assert (fresh(clock).filled, fresh(princess).stress) == (2, 3)
    assert list(princess.harms.values_list("level", "text")) == [(2, "The duel")]
    assert fresh(princess.kingdom).standing == standing + 1


@pytest.mark.parametrize(
    ("becomes", "amount", "message"),
    [("harm", 9, "Harm has levels"), ("stress", 0, "change nothing"), ("ticks", 1, "Choose a clock")],
)
def test_a_mistake_is_named(gm, princess, becomes, amount, message):
    response = carry(gm, becomes, amount, princess=princess)
    assert response.status_code == 422
    assert message in response.text


def test_a_secret_clock_keeps_its_cause_secret(gm, player):
    carry(gm, "ticks", 1, clock=ClockFactory(campaign=gm.campaign, audience=""))
    assert told(gm)
    assert told(player) == ""


def a_tarot_challenge(gm, princess):
    guest = ParticipantFactory(campaign=gm.campaign, swords=3)
    do(gm, "tarot_solo", guest, suit="swords", difficulty=2, card=CARD["Two of Swords"])
    return "tarot"


def a_tarot_spread(gm, princess):
    do(gm, "tarot_ask", participant=ParticipantFactory(campaign=gm.campaign).ref, wish="Find the tailor")
    do(gm, "tarot_spread", Petition.objects.get())
    return "tarot_downtime"


def a_facet_exchange(gm, princess):
    hero = CombatantFactory(campaign=gm.campaign, name="Sir Pip", kind="hero")
    duel = ConflictFactory(hero=hero, foe=CombatantFactory(campaign=gm.campaign))
    do(gm, "facets_exchange", duel, trait="agility", faces="4 2")
    return "facets"


def a_princess_s_wounds(gm, princess):
    CombatantFactory(campaign=gm.campaign, kind="hero", princess=princess, steps=2)
    return "facets"


def a_tag_action(gm, princess):
    DeedFactory(bearer=BearerFactory(campaign=gm.campaign, kind="hero", princess=princess))
    return "tags"


def an_overcome_limit(gm, princess, **bearer):
    troll = BearerFactory(campaign=gm.campaign, **bearer)
    LimitFactory(bearer=troll, name="tired", tier=2)
    StatusFactory(bearer=troll, name="tired")
    return "tags"


RESULTS = [
    a_tarot_challenge,
    a_tarot_spread,
    a_facet_exchange,
    a_princess_s_wounds,
    a_tag_action,
    an_overcome_limit,
]


@pytest.fixture
def alarm(campaign):
    campaign.side_games = list(GAMES)
    campaign.save()
    return ClockFactory(campaign=campaign, name="Secret alarm", audience="")


def carry_from(gm, link, clock):
    """Open the link's dialog, choose the clock, and send it without answering any question."""
    browser = Browser(gm)
    sent = form_on(browser.get(link)) | {"becomes": "ticks", "clock": clock.ref}
    return browser.post(link, sent, headers={"HX-Request": "true"})


@pytest.mark.parametrize("result", RESULTS)
def test_a_result_shows_the_gm_what_it_became_and_asks_before_more(gm, player, princess, alarm, result):
    page = result(gm, princess)
    link = links_on(gm, page)["Carry it over"]
    assert carry_from(gm, link, alarm).status_code == 204
    assert "Carried over: Secret alarm +1" in Browser(gm).open(page).text
    assert "Secret alarm" not in Browser(player).open(page).text

    asked = carry_from(gm, link, alarm)
    assert (asked.status_code, fresh(alarm).filled) == (409, 1)
    assert "carried over already" in asked.text


def test_the_gm_may_carry_more_and_undo_offers_it_afresh(gm, princess, alarm):
    browser = Browser(gm)
    link = links_on(gm, a_tarot_challenge(gm, princess))["Carry it over"]
    carry_from(gm, link, alarm)
    first = gm.campaign.entry_set.latest("pk")
    link = links_on(gm, "tarot")["Carry more"]
    answering_yes(browser, link, form_on(browser.get(link)) | {"becomes": "stress", "princess": princess.ref})
    assert (fresh(alarm).filled, fresh(princess).stress) == (1, 1)
    do(gm, "undo", first)
    assert (fresh(alarm).filled, fresh(princess).stress) == (0, 0)
    assert "Carry it over" in links_on(gm, "tarot")


def test_no_clock_is_chosen_for_being_first(gm, princess, alarm):
    link = links_on(gm, a_tarot_challenge(gm, princess))["Carry it over"]
    assert form_on(Browser(gm).get(link))["clock"] == [""]


def test_undoing_a_result_names_what_it_became(gm, princess, alarm):
    link = links_on(gm, a_tarot_challenge(gm, princess))["Carry it over"]
    drawn = gm.campaign.entry_set.latest("pk")
    carry_from(gm, link, alarm)
    assert "Secret alarm" in press_undo(gm, drawn).text
    do(gm, "undo", drawn)
    assert fresh(alarm).filled == 0


def test_a_hero_s_new_wounds_are_a_new_result(gm, princess, alarm):
    hero = CombatantFactory(campaign=gm.campaign, kind="hero", princess=princess, steps=2)
    carry_from(gm, links_on(gm, "facets")["Carry it over"], alarm)
    edit(gm, "facets_sheet", hero, steps=3)
    assert "Carry it over" in links_on(gm, "facets")


def test_a_secret_challenge_is_not_named_as_the_cause(gm, princess, alarm):
    page = an_overcome_limit(gm, princess, name="The River Hag", audience="")
    assert "Hag" not in links_on(gm, page)["Carry it over"]


@pytest.mark.parametrize("key", ["tarot.challenge:000000000000", "campaigns.clock:x", "nonsense"])
def test_a_result_that_is_not_there_carries_nothing(gm, alarm, key):
    sent = {"result": key, "cause": "The duel", "becomes": "ticks", "amount": 1, "clock": alarm.ref}
    assert (Browser(gm).send("carry_result", **sent).status_code, fresh(alarm).filled) == (422, 0)
