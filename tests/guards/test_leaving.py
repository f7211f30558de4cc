import pytest

from campaigns.deletion import delete_campaign
from campaigns.moves.members import change_role
from pw_site.accounts.models import User
from tests.factories import PASSWORD, MemberFactory
from tests.table import Browser, fresh, play, told


def delete_own(browser, password=PASSWORD):
    return browser.post("/accounts/delete/", {"old_password": password})


def exists(user):
    return User.objects.filter(pk=user.pk).exists()


def gms_of(campaign):
    seats = campaign.member_set.filter(role="gm", removed_at=None, user__is_active=True)
    return [seat.user for seat in seats]


def test_a_player_who_deletes_her_account_leaves_her_princess_and_her_name(gm, player, princess):
    assert delete_own(Browser(player), "wrong").status_code == 200
    assert exists(player.user)
    delete_own(Browser(player))
    assert not exists(player.user)
    assert Browser(gm).open("princess", princess).status_code == 200
    assert f"{player.name} left the campaign" in told(gm)


def test_the_only_gm_must_first_hand_on_her_campaign(gm, player):
    assert "only GM" in delete_own(Browser(gm)).text
    assert exists(gm.user)
    play(gm, change_role, player, "gm")
    delete_own(Browser(gm))
    assert not exists(gm.user)


def test_or_delete_it(gm):
    play(gm, delete_campaign, confirm=True)
    delete_own(Browser(gm))
    assert not exists(gm.user)


def test_a_gm_who_cannot_log_in_does_not_count(campaign, gm):
    MemberFactory(campaign=campaign, role="gm", user__is_active=False)
    assert "needs a GM" in Browser(gm).send("remove_member", gm).text


def test_the_last_admin_stays(site_admin):
    assert "needs an admin" in delete_own(site_admin).text
    assert (
        site_admin.post(f"/admin/accounts/user/{site_admin.user.pk}/delete/", {"post": 1}).status_code == 403
    )
    deactivate(site_admin, site_admin.user)
    assert fresh(site_admin.user).is_active
    assert fresh(site_admin.user).is_superuser


def deactivate(admin, user):
    fields = {"username": user.username, "date_joined_0": "2026-01-01", "date_joined_1": "00:00"}
    return admin.post(f"/admin/accounts/user/{user.pk}/change/", fields)


def delete(admin, user):
    return admin.post(f"/admin/accounts/user/{user.pk}/delete/", {"post": "yes"})


def delete_selected(admin, user):
    return admin.post(
        "/admin/accounts/user/", {"action": "delete_selected", "_selected_action": user.pk, "post": 1}
    )


@pytest.mark.parametrize("shut_out", [deactivate, delete, delete_selected])
def test_an_admin_who_shuts_out_the_last_gm_takes_her_place(site_admin, campaign, gm, player, shut_out):
    second = MemberFactory(campaign=campaign, role="gm")
    shut_out(site_admin, second.user)
    assert gms_of(campaign) == [gm.user]
    shut_out(site_admin, gm.user)
    assert gms_of(campaign) == [site_admin.user]
    assert "host, an admin of this site, is now a GM" in told(player)
