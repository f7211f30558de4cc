from playwright.sync_api import expect


def start_the_game(group, gm, player):
    games = f"/c/{group.slug}/games/"
    gm.visit(games)
    gm.tap("Turn it on", gm.page.locator("#game-tags"))
    gm.tap("Play Tag actions")
    gm.is_live()
    player.visit(f"{games}tags/")


def roll(person, faces):
    person.real_dice(faces)
    person.tap("Go", person.dialog)
    expect(person.dialog).to_be_hidden()


def test_wren_gets_past_the_troll(group, gm, player):
    start_the_game(group, gm, player)
    with gm.form("New challenge", "Save"):
        gm.fill({"Name": "The Troll", "Limits": "cowed-3", "Hinders the heroes": "huge"})

    player.tap("Bring in Wren")
    with player.form("Add tags", "Add"):
        player.fill({"Helps the heroes": "pot lid, steady-2"})
    player.page.get_by_label("Find an action").fill("quilted petticoats")
    player.page.get_by_text("Blocking or Soaking an Attack").click()
    player.tap("Act as Wren")
    player.dialog.get_by_label("− a cracked buckler").check()
    expect(player.dialog).to_contain_text("Power −1")
    roll(player, "1 1")

    gm.tap("Threaten", gm.page.locator(".deed li", has_text="numb-2"))
    player.tap("React")
    player.dialog.get_by_label("+ pot lid").first.check()
    expect(player.dialog).to_contain_text("Power +1")
    roll(player, "3 3")
    with player.form("Lessen", "Spend"):
        pass
    expect(player.page.get_by_text("Threat: numb-1")).to_be_visible()
    player.tap("Take it")
    expect(gm.page.locator(".mark", has_text="numb-1")).to_be_visible()

    player.tap("Act")
    for chip in ("+ steady-2", "− huge", "− numb-1"):
        player.dialog.get_by_label(chip).first.check()
    player.dialog.get_by_label("Burn a tag").select_option(label="pot lid")
    expect(player.dialog).to_contain_text("Power +3")
    roll(player, "4 3")
    with player.form("Influence", "Spend"):
        player.fill({"Tag or status": "cowed"}, player.dialog)

    expect(gm.page.locator(".bearer", has_text="The Troll")).to_contain_text("Overcome")
    expect(gm.page.locator(".mark", has_text="pot lid")).to_contain_text("scratched")
    assert not player.scrolls_sideways()
    assert not gm.repeated_ids()


def test_a_link_keeps_its_meaning_when_a_tag_arrives_beside_it(group, gm, player):
    start_the_game(group, gm, player)
    player.tap("Bring in Wren")
    player.page.get_by_role("link", name="Add tags").focus()

    with gm.form("Add tags", "Add"):
        gm.fill({"Helps the heroes": "pot lid"})

    expect(player.page.locator(".mark", has_text="pot lid")).to_be_visible()
    expect(player.page.locator(":focus")).to_have_text("Add tags")
