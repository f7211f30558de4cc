"""What becomes of a princess when her holder stops playing, or she is offered to anyone."""

from campaigns.models import Entry
from tests.factories import MemberFactory, PrincessFactory
from tests.table import Browser, fresh

SECRET = "Afraid of moths"


def test_removing_a_borrower_sends_the_princess_home(gm, player, teammate, princess):
    Browser(player).send("save_private_notes", princess, text=SECRET)
    Browser(gm).send("lend_princess", princess, holder=teammate.ref)
    Browser(gm).agree("remove_member", teammate)

    assert Browser(player).send("nudge_track", princess, "stress", delta=1).status_code == 204
    assert SECRET in Browser(player).open("princess", princess).text
    Browser(gm).send("open_all_to_claim")
    assert Browser(MemberFactory(campaign=gm.campaign)).send("claim_princess", princess).status_code == 422


def test_a_borrower_who_becomes_a_watcher_gives_her_back(gm, player, teammate, princess):
    Browser(gm).send("lend_princess", princess, holder=teammate.ref)
    Browser(gm).send("change_role", teammate, role="watcher")
    assert (fresh(princess).holder, fresh(princess).is_lent) == (player, False)


def test_a_removed_members_princess_is_in_the_gms_care(gm, player, princess):
    Browser(gm).agree("remove_member", player)
    assert "held by the GM" in Browser(gm).open("princess", princess).text
    assert fresh(princess).holder is None


def test_a_loan_outlasts_her_owner_and_ends_with_the_gm(gm, player, teammate, princess):
    Browser(gm).send("lend_princess", princess, holder=teammate.ref)
    Browser(player).agree("remove_member", player)
    assert fresh(princess).holder == teammate
    Browser(teammate).send("end_loan", princess)
    assert fresh(princess).holder is None


def test_an_undo_does_not_lend_her_to_someone_who_has_left(gm, player, teammate, princess):
    Browser(gm).send("lend_princess", princess, holder=teammate.ref)
    Browser(gm).send("end_loan", princess)
    returned = Entry.objects.last()
    Browser(gm).agree("remove_member", teammate)
    assert Browser(gm).agree("undo", returned).status_code == 422
    assert fresh(princess).holder == player


def test_offering_an_npc_warns_of_her_private_notes(gm, player, kingdom):
    npc = PrincessFactory(kingdom=kingdom, is_npc=True)
    Browser(gm).send("save_private_notes", npc, text=SECRET)
    asked = Browser(gm).send("open_to_claim", npc)
    assert (asked.status_code, fresh(npc).is_claimable) == (409, False)
    assert "can read her private notes" in asked.text
    Browser(gm).agree("open_to_claim", npc)
    assert Browser(player).send("claim_princess", npc).status_code == 204


def test_offering_a_princess_with_no_private_notes_asks_nothing(gm, princess):
    assert Browser(gm).send("open_to_claim", princess).status_code == 204
