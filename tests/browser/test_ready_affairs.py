"""A GM prepares a ready affair, imports another, and pastes a table."""

from pathlib import Path

from playwright.sync_api import expect

SAMPLE = Path(__file__).parents[1] / "play" / "ready" / "samples" / "affair-1.yaml"


def test_one_tap_prepares_an_affair_and_a_file_brings_another(gm, group):
    gm.visit(f"{group.gm.table}ready-affairs/")
    gm.tap("Prepare it", gm.page.locator("#ready-first-outing"))
    expect(gm.page.locator("h1")).to_contain_text("The Bridge That Went for a Walk")
    gm.visit(f"{group.gm.table}ready-affairs/")
    gm.page.get_by_label("An affair file").set_input_files(SAMPLE)
    gm.tap("Preview it")
    expect(gm.page.locator("main")).to_contain_text("Nothing is imported yet")
    gm.tap("Import")
    expect(gm.page.locator("h1")).to_contain_text("The moth queen's ball")


def test_a_pasted_table_shows_its_odds_before_it_is_saved(gm, group):
    gm.visit(f"{group.gm.table}homebrew/")
    gm.tap("Random tables")
    gm.fill({"Name": "Weather", "Summary": "Roll at dawn.", "Rows": "1-3 Rain\n4 Frogs"}, gm.dialog)
    gm.tap("Check and save", gm.dialog)
    expect(gm.question).to_contain_text("Rain (3 in 4)")
    gm.tap("Save the table", gm.question)
    expect(gm.page.locator("main")).to_contain_text("Roll at dawn.")
