"""Taps that outrun the network, and words that outlive their page."""

from playwright.sync_api import expect

from tests.browser.person import LAPTOP, NETWORK_DOWN, PHONE
from tests.factories import PASSWORD


def lag(person, milliseconds):
    session = person.context.new_cdp_session(person.page)
    session.send("Network.enable")
    speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", {"offline": False, "latency": milliseconds, **speeds})


def test_six_quick_taps_with_lag_count_six(group, arrive, player):
    gm = arrive(LAPTOP, group.gm)
    gm.tap("Kingdom")
    gm.is_live()
    lag(gm, 300)
    figure = gm.page.locator("#stat-standing .figure a")
    shown = []
    for _ in range(6):
        gm.tap("Standing: one more")
        shown.append(figure.inner_text())
    assert shown == list("123456")
    expect(player.page.locator(".strip")).to_contain_text("Standing 6/12")
    expect(player.page.locator(".log > li")).to_have_count(6)
    expect(figure).to_have_text("6")


def test_taps_survive_a_loss_of_signal_and_keep_their_order(gm, player):
    player.tolerate(NETWORK_DOWN)
    player.context.set_offline(True)
    for pip in (4, 2, 3):
        player.tap(f"Stress {pip}")
    expect(player.princess("Wren")).to_contain_text("Stress 3/10")
    expect(player.page.locator("#toast")).to_contain_text("No signal")
    player.context.set_offline(False)
    expect(gm.page.locator(".log > li")).to_contain_text(["now 3", "now 2", "now 4"])
    expect(player.page.locator("#toast")).to_be_hidden()


def test_a_tap_that_is_still_waiting_survives_a_reload(gm, player):
    player.tolerate(NETWORK_DOWN)
    player.page.route("**/stress/", lambda route: route.abort())
    player.tap("Stress 4")
    expect(player.page.locator("#toast")).to_contain_text("No signal")
    player.page.reload()
    expect(player.princess("Wren")).to_contain_text("Stress 4/10")
    player.page.unroute("**/stress/")
    gm.sees_stress("Wren", 4)


def test_a_tap_that_is_refused_rolls_back(player):
    player.tolerate("status of 401")
    player.context.clear_cookies(name="sessionid")
    player.tap("Stress 4")
    expect(player.page.locator("#toast")).to_contain_text("Log in")
    expect(player.princess("Wren")).to_contain_text("Stress 0/10")


def test_a_double_tap_on_the_last_xp_pip_is_one_advance(group, arrive):
    player = arrive(PHONE, group.wren, at=group.wren.sheet)
    player.page.locator(".track.prowess button").last.dblclick(delay=100)
    expect(player.page.get_by_role("link", name="Spend her Prowess advance")).to_be_visible()
    # Taps are sent in order, so this one comes after any second tap.
    player.tap("Stress 1")
    player.visit(f"{group.wren.table}chronicle/")
    expect(player.page.locator(".log > li")).to_contain_text(["Stress", "Prowess"])
    expect(player.page.locator(".log > li")).to_have_count(2)


def test_a_draft_comes_back_until_it_is_saved(group, arrive):
    player = arrive(PHONE, group.wren, at=f"{group.wren.table}journal/new/")
    player.fill({"Name": "The well", "Text": "It hums."})
    player.page.get_by_label("Place").check()
    player.tap("Table")
    player.page.go_back()
    player.page.reload()
    expect(player.page.get_by_label("Text", exact=True)).to_have_value("It hums.")
    expect(player.page.get_by_label("Place")).to_be_checked()
    player.tap("Save")
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("The well")
    player.visit(f"{group.wren.table}journal/new/")
    expect(player.page.get_by_label("Name", exact=True)).to_have_value("")


def test_a_draft_can_be_discarded_and_goes_when_she_logs_out(group, arrive):
    player = arrive(PHONE, group.wren, at=group.wren.sheet)
    notes = player.page.get_by_label("Notes", exact=True)
    notes.fill("Ask about the well")
    player.page.reload()
    expect(notes).to_have_value("Ask about the well")
    player.tap("Discard it")
    player.page.reload()
    expect(notes).to_have_value("")

    notes.fill("A secret")
    player.page.get_by_text("Menu").click()
    player.tap("Log out")
    player.fill({"Username": group.wren.username, "Password": PASSWORD})
    player.tap("Log in")
    expect(player.page.get_by_role("heading", name="Your campaigns")).to_be_visible()
    player.visit(group.wren.sheet)
    expect(notes).to_have_value("")


def test_an_old_draft_does_not_overwrite_a_newer_save(group, arrive):
    gm = arrive(LAPTOP, group.gm, at=group.wren.sheet)
    player = arrive(PHONE, group.wren, at=group.wren.sheet)
    player.page.get_by_label("Notes", exact=True).fill("Fond of moths")
    gm.page.get_by_label("Notes", exact=True).fill("Cursed by moths")
    gm.tap("Save notes")
    expect(gm.page.locator("#notes")).to_contain_text("Saved")
    player.page.reload()
    player.tap("Save notes")
    expect(player.question).to_contain_text("Theirs: Cursed by moths")


def test_two_quick_lines_of_talk_stay_two(gm, player):
    lag(gm, 300)
    for words in ("Run!", "Now"):
        gm.page.get_by_label("Say or note").press_sequentially(words)
        gm.page.keyboard.press("Enter")
    expect(player.page.locator(".said")).to_have_text(["Now", "Run!"])
    expect(player.page.locator(".tabs .unread")).to_have_text("Log")
    expect(gm.page.get_by_label("Say or note")).to_have_value("")


def test_talk_that_is_refused_goes_back_into_its_box(gm):
    gm.page.get_by_label("Say or note").fill("x" * 4001)
    gm.tap("Send")
    expect(gm.page.locator("#toast")).to_contain_text("at most 4000")
    expect(gm.page.get_by_label("Say or note")).to_have_value("x" * 4001)


def test_a_draft_stays_out_of_a_form_that_a_link_has_filled_in(group, arrive):
    gm = arrive(LAPTOP, group.gm, at=f"{group.gm.table}journal/new/")
    gm.fill({"Name": "Shopping"})
    gm.visit(f"{group.gm.table}journal/new/?name=The+Traitor&secret")
    expect(gm.page.get_by_label("Name", exact=True)).to_have_value("The Traitor")
    expect(gm.page.get_by_label("Secret")).to_be_checked()


def test_a_homebrew_draft_keeps_the_rows_that_were_added(group, arrive):
    gm = arrive(LAPTOP, group.gm, at=f"{group.gm.table}rules/boon/good-publicity/edit/")
    gm.fill({"Name": "Great Publicity"})
    rows = gm.page.locator(".modifier")
    before = rows.count()
    gm.tap("Add a row")
    rows.last.locator("select").first.select_option("treasure_cap")
    gm.page.reload()
    expect(rows).to_have_count(before + 1)
    expect(rows.last.locator("select").first).to_have_value("treasure_cap")
