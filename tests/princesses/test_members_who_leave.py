"""What becomes of a princess when her holder stops playing, or she is offered to anyone."""

from campaigns.models import Entry
from tests.factories import PrincessFactory
from tests.table import Browser, fresh

SECRET = "Afraid of moths"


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
