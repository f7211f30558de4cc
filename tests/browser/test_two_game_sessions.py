from playwright.sync_api import expect


def step_is(person, name):
    expect(person.page.locator('[aria-current="step"]')).to_contain_text(name)


def set_the_stage(gm, faces):
    step_is(gm, "Stage")
    with gm.form("Type real dice", "Roll"):
        gm.fill({"Real dice": faces})
    gm.tap("Apply")
    step_is(gm, "Affair")


def end_the_game_session(gm, player, number):
    gm.tap("Advancement")
    expect(gm.now).to_contain_text("Waiting for Wren, Isolde")
    with player.form("Wren's XP", "Mark it") as form:
        form.get_by_role("group", name="Tasted").get_by_label("Once").check()
    expect(gm.now).to_contain_text("Waiting for Isolde")
    with gm.form("Isolde's XP", "Mark it"):
        pass
    expect(gm.now).to_contain_text("Waiting for the GM")
    gm.tap(f"End game session {number}")
    expect(gm.page.locator("#recap")).to_contain_text(f"Game session {number}")


def test_two_game_sessions_the_first_ending_in_mid_affair(gm, player):
    player.tab("Now")
    set_the_stage(gm, "1")
    gm.tap("Prepare one")
    gm.fill({"Name": "Goose day"}, gm.dialog)
    gm.dialog.get_by_label("Name").press("Enter")
    expect(gm.page.get_by_role("heading", level=1)).to_contain_text("Goose day")
    gm.is_live()
    with gm.form("Add a threat", "Add"):
        gm.fill({"Name": "The gander", "Tier": 2})
    gm.tap("Begin")
    gm.tap("Begin", gm.dialog)
    with player.form("Engagement roll", "Roll") as form:
        form.get_by_label("Stealthy").check()
        form.get_by_label("They know the place").check()
        player.real_dice("6 2")
    assert "gander" not in player.page.content()
    gm.tap("Face it")
    expect(player.princess("Wren")).to_contain_text("Controlled · No Effect · against Tier 2")
    end_the_game_session(gm, player, 1)
    expect(gm.page.locator("#recap")).to_contain_text("Goose day, at Affair")

    gm.tap("Table")
    # The 1 was never mended.
    expect(gm.page.locator(".strip")).to_contain_text("Shields critical")
    set_the_stage(gm, "4")
    with gm.form("End the affair", "End it"):
        pass
    with gm.form("Roll another way…", "Apply and roll") as form:
        expect(form).to_contain_text("A Tier 2 threat")
        gm.fill({"Real dice": "3"})
    expect(player.page.locator(".strip")).to_contain_text("Standing 4/12")
    with gm.form("Handle", "Done") as form:
        form.get_by_label("Made a clock").check()
    expect(gm.clock("Local Trouble")).to_be_visible()
    with player.form("Train", "Train") as form:
        form.get_by_label("Prowess").check()
    gm.tap("End Free Time")
    player.tap("Heart", player.now)
    expect(gm.now).to_contain_text("Waiting for Isolde")
    gm.tap("Apply")
    gm.question.locator(".primary").click()
    step_is(player, "Affair")
    end_the_game_session(gm, player, 2)
    expect(gm.page.locator("#recap")).to_contain_text("Standing 0 → 4")
    expect(gm.page.locator("#recap")).to_contain_text("“Goose day” ended in success")
