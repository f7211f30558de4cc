from playwright.sync_api import expect


def test_a_princess_fights_a_giant(gm, player, group):
    games = f"/c/{group.slug}/games/"
    gm.visit(games)
    gm.tap("Turn it on", gm.page.locator("#game-facets"))
    gm.tap("Play Facet conflicts")
    gm.is_live()
    player.visit(f"{games}facets/")

    with gm.form("Add an opponent or guest", "Add") as form:
        gm.fill({"Name": "Giant", "Facets": "Battle-hardened, Fast"}, form)
        form.get_by_label("Weapon", exact=True).select_option("facets-weapon/giant-club")
        form.get_by_label("Armour").select_option("facets-armour/hides")
        form.get_by_label("Size").select_option(label="Large")
    with player.form("Bring in a princess", "Take the field") as form:
        player.fill({"Agility": 3, "Facets": "Melee, Protector"}, form)
        form.get_by_label("Weapon", exact=True).select_option("facets-weapon/broadsword")
        form.get_by_label("Armour").select_option("facets-armour/chainmail")
        form.get_by_label("Shield").check()
    with player.form("New conflict", "Square off"):
        pass

    with player.form("Trade blows", "Roll") as form:
        expect(form.locator(".facets-forecast")).to_contain_text("2 dice")
        player.real_dice("6")
        player.fill({"Other dice": -1}, form)
        expect(form.locator(".facets-forecast")).to_contain_text("1 die")
    expect(gm.page.locator(".facets-conflict")).to_contain_text("Wren deals a condition and takes a wound")
    with player.form("Mark the harm", "Mark it") as form:
        player.fill({"Condition for Giant": "In agony"}, form)
    expect(gm.entry("Wren blocks a wound")).to_contain_text("Giant goes from Healthy to Bruised")
    expect(gm.page.locator(".facets-condition")).to_contain_text("In agony")

    gm.tap("Next turn")
    expect(player.page.locator("h1")).to_contain_text("turn 2")
    player.tap("Trade blows")
    expect(player.dialog.get_by_label("In agony")).to_be_checked()
    expect(player.dialog.locator(".facets-forecast")).to_contain_text("4 dice")
    assert not player.scrolls_sideways()
    assert not player.repeated_ids()
