import pytest

from campaigns.models import Invitation, Member
from tests.factories import MemberFactory, UserFactory
from tests.table import Browser, fresh


@pytest.fixture
def morgan(gm):
    Browser(gm).send("rename_member", gm, name="Morgan")
    return fresh(gm)


@pytest.mark.parametrize("name", ["Morgan", "mORGAN", "Mor\u200bgan", "The GM"])
def test_a_player_cannot_go_by_the_gms_name(morgan, player, name):
    response = Browser(player).send("rename_member", player, name=name)
    assert response.status_code == 422
    assert response.context["form"].errors.keys() == {"name"}
    assert fresh(player).name == player.name


def test_a_member_can_respell_her_own_name(morgan):
    assert Browser(morgan).send("rename_member", morgan, name="MORGAN").status_code == 204


def test_a_newcomer_whose_account_has_the_gms_name_is_numbered(morgan):
    browser = Browser(morgan)
    browser.force_login(UserFactory(username="morgan"))
    browser.post(Invitation.objects.create(campaign=morgan.campaign).get_absolute_url())
    assert Member.objects.last().name == "morgan 2"


def test_one_who_comes_back_does_not_share_a_name_that_was_taken_meanwhile(gm, player):
    ash = MemberFactory(campaign=gm.campaign, name="Ash")
    Browser(gm).agree("remove_member", ash)
    assert Browser(player).send("rename_member", player, name="Ash").status_code == 204
    Browser(ash).post(Invitation.objects.create(campaign=gm.campaign).get_absolute_url())
    assert (fresh(ash).name, fresh(ash).removed_at) == ("Ash 2", None)
