from playwright.sync_api import expect

from tests.browser.person import LAPTOP
from tests.browser.seating import seat_an_admin


def stat(person, name):
    return person.page.locator(f"#stat-{name} .figure")


def gain(gm, name, amount):
    stat(gm, name).get_by_role("link").click()
    gm.fill({"Gain or lose": amount})
    gm.tap("Apply")
    expect(gm.dialog).to_be_hidden()


def card(person, key):
    person.page.locator(f'input[value="{key}"]').check()


def next_step(gm, name):
    gm.tap("Next")
    expect(gm.page.locator('[aria-current="step"]')).to_have_text(name)


def finish_project(gm, opener):
    with gm.form(opener, "Begin"):
        gm.fill({"Clocks": "2"})
    clock = gm.page.locator("#projects .clock")
    clock.get_by_role("button").first.click()
    expect(clock).to_contain_text("1/2")
    clock.get_by_role("button").last.click()
    expect(clock).to_have_count(0)


def found(gm):
    gm.tap("Found a kingdom")
    gm.fill({"Kingdom name": "Thornmere"})
    card(gm, "focus/wild-claimers")
    gm.page.get_by_label("Patron", exact=True).select_option("faction/wandering-stars")
    gm.page.get_by_label("Opposed faction").select_option("faction/noble-traders")
    gm.tap("Found it")
    gm.fill({"Terrain": "Brambles"})
    next_step(gm, "Neighbours")
    gm.tap("Leave it for now")
    gm.tap("The founding is not finished: resume it")
    for box, name in zip(gm.page.locator(".field.text input:visible").all(), "ABC", strict=True):
        box.fill(name)
    next_step(gm, "First improvement")
    card(gm, "improvement/castle")
    next_step(gm, "Second improvement")
    card(gm, "improvement/skilled-subjects")
    gm.page.get_by_label("A subject trait, for Skilled Subjects").select_option("wit")
    next_step(gm, "A boon")
    gm.page.get_by_role("radio", name="Deep Pockets").check()
    next_step(gm, "Subjects")
    gm.fill({"Type": "Librarians"})
    gm.page.get_by_role("radio", name="Wit").check()
    gm.tap("Next")


def invent_a_boon(admin):
    admin.page.goto("/admin/catalogue/ruleentry/add/")
    admin.tap("Boons")
    admin.fill({"Name:": "Deep Pockets", "Summary:": "The Treasure cap is 5 higher."})
    admin.tap("Add a row")
    admin.page.get_by_label("Changes").last.select_option("treasure_cap")
    admin.page.get_by_label("By", exact=True).last.fill("5")
    admin.tap("Save")
    expect(admin.page.locator(".success")).to_contain_text("Deep Pockets")


def test_an_admin_invents_a_boon_and_grows_a_kingdom_to_tier_two(server, arrive):
    seat = server.run(seat_an_admin)
    gm = arrive(LAPTOP, seat)
    invent_a_boon(gm)
    gm.visit(seat.table)
    found(gm)
    expect(stat(gm, "treasure")).to_contain_text("/13")
    expect(gm.page.locator("#subjects")).to_contain_text("Quality 1")

    gain(gm, "treasure", 11)
    gain(gm, "standing", 11)
    expect(gm.page.locator("#next-tier .met")).to_have_count(4)
    gm.tap("Advance")
    expect(stat(gm, "tier")).to_have_text("1")
    gm.tap("Advance")
    expect(gm.question).to_contain_text("needs 2 Land")
    gm.tap("Go back")

    finish_project(gm, "Claim Land")
    expect(stat(gm, "shield")).to_contain_text("weak")
    finish_project(gm, "Upgrade shields")
    gain(gm, "standing", 5)
    gm.tap("Advance")
    expect(stat(gm, "tier")).to_have_text("2")
    # Of 13, the first Tier took 2, the shields 4 and the second Tier 5.
    expect(stat(gm, "treasure").get_by_role("link")).to_have_text("2")
    expect(gm.page.locator("#subjects")).to_contain_text("Quality 3")
