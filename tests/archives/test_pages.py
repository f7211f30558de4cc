"""Moving a group to another site, as its GM does it."""

from campaigns.access import visible
from campaigns.models import Campaign, Clock, Member
from campaigns.rules import audience
from princesses.models import PrivateNote
from tests.archives.files import exported, imported, sample, upload
from tests.factories import ClockFactory, MemberFactory
from tests.table import Browser, fresh, undo


def test_a_gm_exports_and_another_imports_and_lands_where_she_gives_out_the_princesses(
    gm, princess, outsider
):
    download = Browser(gm).open("export_campaign")
    assert download["Content-Disposition"] == f'attachment; filename="{gm.campaign.slug}-session-1.zip"'
    landing = upload(outsider, download.getvalue())
    assert landing.request["PATH_INFO"] == "/c/the-lanternfall-tales/give-out/"
    assert f"was {princess.holder.name}'s" in landing.text


def test_a_form_that_is_sent_twice_imports_once(outsider):
    upload(outsider, sample())
    upload(outsider, sample())
    assert Campaign.objects.count() == 2
    upload(outsider, sample(), key="again")
    assert Campaign.objects.count() == 3


def test_a_bad_file_gets_its_message_at_the_field(outsider):
    response = upload(outsider, b"Dear diary")
    assert response.status_code == 422
    assert "This is not a campaign archive" in response.context["form"].errors["file"][0]


def test_old_members_are_only_names_and_their_secrets_open_to_nobody(player, princess):
    ClockFactory(campaign=player.campaign, audience=audience.only(player.ref))
    gm = imported(exported(player.campaign))
    old = Member.objects.get(campaign=gm.campaign, name=player.name)
    assert old.user is None
    assert Browser(player).get(gm.campaign.get_absolute_url()).status_code == 404
    same_person = MemberFactory(campaign=gm.campaign, user=player.user)
    assert Browser(gm).send("hand_over", princess, holder=same_person.ref).status_code == 204
    assert (visible(gm, Clock).count(), visible(same_person, Clock).count()) == (1, 0)


def test_players_can_be_left_to_claim_their_own(rules):
    gm = imported(sample())
    newcomer, wren = MemberFactory(campaign=gm.campaign), gm.campaign.princess_set.get(name="Wren")
    assert "4 princesses are waiting" in Browser(gm).open("princesses").text
    assert Browser(newcomer).send("claim_princess", wren).status_code == 422
    Browser(gm).send("open_all_to_claim")
    undo(gm, gm.campaign.entry_set.last())
    assert not fresh(wren).is_claimable
    Browser(gm).send("open_all_to_claim")
    assert not visible(newcomer, PrivateNote).exists()
    assert Browser(newcomer).send("claim_princess", wren).status_code == 204
    assert visible(newcomer, PrivateNote).get().princess == wren
    assert "3 princesses are waiting" in Browser(gm).open("people").text
