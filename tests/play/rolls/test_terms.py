"""A roll's terms have one source, whichever button opened it."""

import pytest
from bs4 import BeautifulSoup

from campaigns.models import Entry
from play.models import Aid, Proposal, Roll
from tests.factories import ClockFactory, SubjectFactory
from tests.play.rolls.pages import Dialog, rolls, undo_with_the_rest, words_of
from tests.table import Browser, fresh, told


def asks(princess, **changes):
    Dialog(princess.holder, "roll", princess, "action").submit(propose=1, **changes)
    return Proposal.objects.last()


def offers_bargain(member, princess, text="She loses her hat"):
    Dialog(member, "offer_bargain").submit(princess=princess.ref, text=text)
    return Aid.objects.last()


@pytest.fixture
def proposal(gm, wren):
    asked = asks(wren, action="pulse")
    Dialog(gm, "set_terms", asked).submit(position="controlled", effect=3)
    return asked


def test_roll_with_it_makes_her_proposal_with_the_bargain(teammate, wren, proposal):
    bargain = offers_bargain(teammate, wren)
    Dialog(wren.holder, "roll", wren, "action", bargain=bargain.ref).submit()
    made = Roll.objects.get()
    assert (made.choices["action"], made.position, made.effect) == ("pulse", "controlled", 4)
    assert not fresh(proposal).is_open
    assert "other terms" not in told(teammate)


def test_her_action_buttons_answer_her_proposal(wren, proposal):
    for page in (Browser(wren.holder).open("table"), Browser(wren.holder).open("princess", wren)):
        assert "Rolls are Controlled · Great Effect" in page.text
    made = rolls(wren, link={"action": "flash"})
    assert (made.pool, made.position, made.effect, fresh(proposal).is_open) == (2, "controlled", 3, False)


def test_an_open_dialog_follows_the_terms_of_her_proposal(gm, wren, proposal):
    dialog = Dialog(wren.holder, "roll", wren, "action", answers=proposal.ref)
    Dialog(gm, "set_terms", proposal).submit(position="desperate")
    assert "Desperate · Great Effect" in dialog.forecast()
    assert dialog.preview().select_one("[hx-swap-oob] [checked]")["value"] == "desperate"
    dialog.submit()
    assert Roll.objects.get().position == "desperate"


def test_an_open_dialog_follows_the_scene_but_for_what_she_chose_herself(gm, wren):
    dialog = Dialog(wren.holder, "roll", wren, "action")
    Dialog(gm, "set_scene", wren.kingdom).submit(position="desperate", effect=3, their_tier=1)
    dialog.submit(position="controlled")
    assert (Roll.objects.get().position, Roll.objects.get().effect) == ("controlled", 2)
    assert "chose other terms than those set: Desperate · Standard Effect · against Tier 1" in told(gm)


def test_a_roll_that_is_called_for_while_her_dialog_is_open_is_answered(gm, wren):
    dialog = Dialog(wren.holder, "roll", wren, "action")
    Dialog(gm, "call_for_roll", wren.kingdom).submit(princesses=[wren.ref], effect=1)
    dialog.submit()
    assert (Roll.objects.get().effect, Proposal.objects.get().is_open) == (1, False)


def test_terms_that_she_only_asked_for_are_not_the_gms(gm, wren):
    Dialog(gm, "set_scene", wren.kingdom).submit(position="desperate")
    asks(wren, position="controlled")
    assert rolls(wren).position == "controlled"
    assert "other terms than those set: Desperate" in told(gm)


def test_the_log_says_when_a_leader_chose_other_terms(gm, wren, isolde):
    Dialog(gm, "set_scene", wren.kingdom).submit(position="desperate")
    Dialog(wren.holder, "lead_group", wren).submit(position="risky")
    assert "other terms than those set: Desperate" in told(gm)


def test_what_she_chose_before_asking_is_kept(gm, wren):
    clock = ClockFactory(campaign=gm.campaign, segments=8)
    asked = asks(wren, action="flash", push="stress", bonus=["easy"], clock=clock.ref)
    Dialog(gm, "set_terms", asked).submit(position="controlled")
    made = rolls(wren, dice=(4, 1, 1), link={"answers": asked.ref})
    assert (made.pool, made.effect, fresh(wren).stress, fresh(clock).filled) == (3, 3, 5, 3)


def test_subjects_roll_at_the_scenes_terms(gm, wren):
    SubjectFactory(kingdom=wren.kingdom)
    Dialog(gm, "set_scene", wren.kingdom).submit(position="desperate", effect=4, their_tier=1)
    Dialog(wren.holder, "table_roll", "subjects").submit(how="alone")
    chosen = Roll.objects.get().choices
    assert (chosen["position"], chosen["effect"], chosen["their_tier"]) == ("desperate", 4, 1)


def test_the_bargain_chip_takes_the_bargain_that_is_on_offer(teammate, wren):
    offers_bargain(teammate, wren)
    dialog = Dialog(wren.holder, "roll", wren, "action")
    assert dialog.preview(push="bargain").select_one("[name=bargain]").has_attr("checked")
    dialog.submit(push="bargain")
    assert Roll.objects.get().effect == 3
    assert "cannot be resisted: She loses her hat" in told(teammate)


def test_with_two_bargains_on_offer_she_says_which(teammate, wren):
    offers_bargain(teammate, wren)
    second = offers_bargain(teammate, wren, "The bell rings")
    dialog = Dialog(wren.holder, "roll", wren, "action")
    assert "Tick the one" in dialog.send(push="bargain").text
    dialog.submit(push="bargain", bargain=second.ref)
    assert "cannot be resisted: The bell rings" in told(teammate)


def test_a_withdrawn_bargain_buys_nothing(teammate, wren):
    bargain = offers_bargain(teammate, wren)
    dialog = Dialog(wren.holder, "roll", wren, "action", bargain=bargain.ref)
    Browser(teammate).send("withdraw_aid", bargain)
    assert "Standard Effect" in dialog.forecast()
    assert "no longer on offer" in dialog.send().text


def test_a_ticked_bargain_outlasts_a_slip_in_another_field(teammate, wren):
    bargain = offers_bargain(teammate, wren)
    preview = Dialog(wren.holder, "roll", wren, "action", bargain=bargain.ref).preview(wild=99)
    assert preview.select_one("[name=bargain]")["value"] == bargain.ref


def test_terms_are_undone_only_with_the_roll_that_was_made_at_them(gm, wren, proposal):
    terms = Entry.objects.last()
    rolls(wren)
    assert "Wren rolls Flash" in undo_with_the_rest(gm, terms)


def test_an_undo_never_leaves_her_two_proposals(gm, wren):
    Browser(wren.holder).send("withdraw_proposal", asks(wren))
    withdrawal = Entry.objects.last()
    asks(wren)
    assert "one roll waiting at a time" in Browser(gm).send("undo", withdrawal).text


def test_an_undo_never_leaves_her_two_assists(gm, wren, isolde):
    assist = {"princess": wren.ref, "giver": isolde.ref}
    Browser(isolde.holder).send("offer_assist", **assist)
    rolls(wren)
    made = Entry.objects.last()
    Browser(isolde.holder).send("offer_assist", **assist)
    refusal = BeautifulSoup(Browser(gm).send("undo", made).text, "html.parser")
    assert "takes one Assist" in words_of(refusal)
