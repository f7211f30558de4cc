from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.models import Invitation, Role
from campaigns.moves import members
from pw_site.accounts.models import User
from tests.factories import PASSWORD, UserFactory
from tests.table import fresh, play, told


def invite(gm, role=Role.PLAYER):
    play(gm, members.invite, role, 7)
    return Invitation.objects.latest("pk")


@pytest.fixture
def invitation(gm):
    return invite(gm)


def join(client, invitation, name="Zoë", password=PASSWORD, **more):
    fields = {"username": name, "password1": password, "password2": password, **more}
    return client.post(invitation.get_absolute_url(), fields)


@pytest.mark.parametrize("role", Role)
def test_a_newcomer_joins_with_a_name_and_a_password(client, gm, role):
    response = join(client, invite(gm, role))
    assert response.url == gm.campaign.get_absolute_url()
    assert client.get(response.url).status_code == 200
    member = gm.campaign.member_set.get(name="Zoë")
    assert (member.role, member.user.email, member.user.is_staff) == (role, "", False)
    assert "Zoë joined" in told(gm)


def test_the_invitation_sets_her_rights_and_the_form_cannot(client, invitation):
    join(client, invitation, role=Role.GM, is_superuser="on")
    member = invitation.campaign.member_set.get(name="Zoë")
    assert (member.role, member.user.is_superuser) == (Role.PLAYER, False)


def test_an_account_joins_by_a_tap_and_not_by_looking(client, invitation):
    user = UserFactory()
    client.force_login(user)
    assert f"Join as {user.username}" in client.get(invitation.get_absolute_url()).text
    assert not user.member_set.exists()
    client.post(invitation.get_absolute_url())
    client.post(invitation.get_absolute_url())
    assert user.member_set.get().role == Role.PLAYER


def test_a_gm_who_tries_her_own_link_stays_gm(client, gm, invitation):
    client.force_login(gm.user)
    assert client.post(invitation.get_absolute_url()).status_code == 302
    assert fresh(gm).is_gm


@pytest.mark.parametrize("how", ["expired", "revoked"])
def test_an_ended_invitation_admits_nobody(client, gm, invitation, how):
    if how == "revoked":
        play(gm, members.revoke_invitation, invitation)
    else:
        Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    for response in (client.get(invitation.get_absolute_url()), join(client, invitation)):
        assert response.status_code == 404
        assert "Ask your GM for a new link" in response.text
        assert gm.campaign.name not in response.text
    assert User.objects.get() == gm.user


def test_a_removed_member_needs_a_new_link(client, gm, player, invitation):
    play(gm, members.remove_member, player, confirm=True)
    client.force_login(player.user)
    assert client.post(invitation.get_absolute_url()).status_code == 403
    assert fresh(player).removed_at
    client.post(invite(gm).get_absolute_url())
    assert fresh(player).removed_at is None


@pytest.mark.parametrize(
    ("name", "password", "field"),
    [
        ("", PASSWORD, "username"),
        ("two words", PASSWORD, "username"),
        ("nul\0", PASSWORD, "username"),
        ("x" * 151, PASSWORD, "username"),
        ("TAKEN", PASSWORD, "username"),
        ("Zoë", "short", "password2"),
        ("Zoë", "password123", "password2"),
        ("Zoë", "x" * 1001, "password1"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_bad_input_gets_a_message_at_its_field(client, invitation, name, password, field):
    UserFactory(username="taken")
    form = join(client, invitation, name, password).context["form"]
    assert field in form.errors
    assert form["username"].value() == name
    assert User.objects.count() == 2
