from django.conf import settings
from django.test import Client
from playwright.sync_api import expect

from campaigns.models import Role
from tests.browser.founding_steps import found_together, scene
from tests.browser.person import LAPTOP, PHONE, SMALL_PHONE
from tests.browser.seating import Seat
from tests.factories import CampaignFactory, MemberFactory


def seat_a_new_group():
    campaign = CampaignFactory()
    seats = []
    for name, role in (("Gwen", Role.GM), ("Pia", Role.PLAYER), ("Tam", Role.PLAYER)):
        user = MemberFactory(campaign=campaign, name=name, role=role).user
        client = Client()
        client.force_login(user)
        session = client.cookies[settings.SESSION_COOKIE_NAME].value
        seats.append(Seat(user.username, session, campaign.get_absolute_url()))
    return seats


def test_a_gm_and_two_phones_found_a_kingdom(server, arrive):
    gm, pia, tam = map(arrive, (LAPTOP, PHONE, SMALL_PHONE), server.run(seat_a_new_group))
    found_together(gm, pia, tam)
    expect(gm.page.locator("#first-tasks .is-next")).to_have_text("Make the princesses")

    scene(gm).get_by_text("What we have decided").click()
    gm.tap("Change: Name and patron")
    gm.fill({"Kingdom name": "Larkspur"})
    gm.tap("Correct it", gm.dialog)
    gm.tap("Correct it", gm.question)
    expect(scene(tam)).to_contain_text("Long live Larkspur!")
    assert not tam.scrolls_sideways()
    assert not tam.repeated_ids()

    pia.tap("World")
    pia.page.get_by_role("link", name="The castle of Larkspur").first.click()
    expect(pia.page.locator("main")).to_contain_text("A leaning lighthouse")
