from playwright.sync_api import expect

from campaigns.models import Campaign
from side_games.realm.models import Hex, Realm, Settlement, World
from tests.browser.person import PHONE
from tests.factories import KingdomFactory


def lay_out_two_realms(slug):
    """Both are so strong that every check succeeds and no difficulty troubles them."""
    campaign = Campaign.objects.get(slug=slug)
    campaign.side_games = ["realm"]
    campaign.save()
    World.objects.create(campaign=campaign)
    homes = [campaign.kingdom_set.get(), KingdomFactory(campaign=campaign, name="Thornmere")]
    campaign.princess_set.filter(name="Isolde").update(kingdom=homes[1])
    strong = dict.fromkeys(("economy", "loyalty", "stability"), 30)
    realms = [
        Realm.objects.create(
            campaign=campaign, name=home.name, kingdom=home, colour=home.pk % 12, funding=funding, **strong
        )
        for home, funding in zip(homes, (7310, 5), strict=True)
    ]
    known = " ".join(realm.ref for realm in realms)
    for column, (terrain, owner) in enumerate([("marsh", realms[0]), ("forest", None), ("dunes", realms[1])]):
        tile = Hex.objects.create(
            campaign=campaign,
            column=column,
            row=0,
            terrain=f"realm-terrain/{terrain}",
            owner=owner,
            explored_by=known,
        )
        if owner:
            Settlement.objects.create(campaign=campaign, name=f"{owner.name} Town", hex=tile, level=8)


def phase_is(person, name):
    expect(person.page.locator(".realm-phases [aria-current]")).to_have_text(name)


def order(person, front, name):
    fold = person.page.locator(f"#orders-{front}")
    if fold.get_attribute("open") is None:
        fold.locator("summary").click()
    with person.form(name, "Give the order", fold):
        pass
    expect(person.page.get_by_role("button", name="Withdraw").first).to_be_visible()


def are_done(*people):
    for person in people:
        person.tap("We are done")


def all_that_she_can_read(person, slug):
    chronicle = person.page.request.get(f"/c/{slug}/chronicle/").text()
    return person.page.locator("main").text_content() + chronicle


def test_two_turns_with_a_trade_route_a_spy_and_a_siege(server, group, gm, player, arrive):
    server.run(lay_out_two_realms, group.slug)
    ours, theirs = player, arrive(PHONE, group.isolde)
    for person in (gm, ours, theirs):
        person.visit(f"/c/{group.slug}/games/realm/")

    with ours.form("Add a sentence", "Add it") as form:
        form.get_by_role("textbox").fill("Let there be cake for all.")
    expect(ours.page.get_by_text("Let there be cake")).to_be_visible()
    are_done(ours, theirs)
    expect(gm.page.get_by_text("Nobody is waited for")).to_be_visible()
    assert "cake" not in all_that_she_can_read(theirs, group.slug)
    gm.tap("Close the phase")
    phase_is(ours, "Orders")
    phase_is(theirs, "Orders")
    assert "cake" in all_that_she_can_read(theirs, group.slug)

    order(ours, "diplomacy", "Trade Route")
    order(ours, "intrigue", "Spy Network")
    expect(ours.page.get_by_text("1 action left")).to_be_visible()
    assert "orders: Spy Network" not in all_that_she_can_read(theirs, group.slug)
    expect(theirs.page.get_by_role("button", name="Withdraw")).to_have_count(0)
    are_done(ours, theirs)

    phase_is(theirs, "Defence")
    threat = theirs.page.locator(".notice", has_text="Intrigue")
    expect(threat).to_be_visible()
    expect(threat).not_to_contain_text("Lanternfall")
    theirs.tap("Accept")
    expect(theirs.page.locator(".notice .tag", has_text="Accepted")).to_be_visible()
    are_done(theirs)
    for person in (ours, theirs):
        expect(person.page.get_by_role("heading", level=1)).to_contain_text("Turn 2")
        expect(person.page.locator(".realm-lists")).to_contain_text("Trade route with")
    expect(ours.page.locator(".realm-lists")).to_contain_text("Ours, in Thornmere Town")
    expect(theirs.page.locator(".realm-lists")).to_contain_text("none found at home")

    are_done(ours, theirs)
    phase_is(ours, "Orders")
    phase_is(theirs, "Orders")
    order(ours, "military", "Siege")
    are_done(ours, theirs)
    phase_is(theirs, "Defence")
    threat = theirs.page.locator(".notice", has_text="Military")
    expect(threat).to_be_visible()
    expect(threat).not_to_contain_text("Lanternfall")
    are_done(theirs)
    expect(theirs.page.get_by_role("heading", level=1)).to_contain_text("Turn 3")
    expect(theirs.page.locator(".realm-lists")).to_contain_text("War with Lanternfall")
    expect(theirs.page.locator(".realm-lists")).not_to_contain_text("Trade route with")
    expect(theirs.page.locator("#realm-why-stability")).to_contain_text("The siege of Thornmere Town")

    # Lanternfall's treasury is past 7,310, and its report tells of its network.
    mine, hers = (all_that_she_can_read(person, group.slug) for person in (ours, theirs))
    for secret in ("Funding 73", "Lanternfall orders: Spy Network"):
        assert secret in mine
        assert secret not in hers
