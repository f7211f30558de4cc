from playwright.sync_api import expect

from tests.browser.person import LAPTOP, PHONE
from tests.journal.vault.zips import zipped
from tests.pictures import picture_file

MILL = """---
aliases: [The grinder]
tags: [work]
---
It turns ==all night==.[^1] Ask [[NPCs/Tom|the miller]]. %%Secret: he steals.%%

> [!note]- Rumour
> It is haunted.

> [!warning] Mind the wheel
> It bites.

- [x] Buy flour
- [ ] Find the cat

| Who | Where |
|-|-|
| [[Tom|Old Tom]] | Upstairs<br>by day |

![[map.png]]

[^1]: Even with no wind.
"""
VAULT = {
    "Vault/Places/Mill.md": MILL,
    "Vault/NPCs/Tom.md": "He grinds. ![[lost.png]]",
    "Vault/map.png": picture_file((600, 200), colour="wheat"),
    "Vault/rules.pdf": "",
}


def test_a_gm_imports_a_vault_and_reveals_one_folder(group, arrive):
    journal = f"{group.gm.table}journal/"
    gm = arrive(LAPTOP, group.gm, at=journal)
    player = arrive(PHONE, group.wren, at=journal)
    gm.page.get_by_role("link", name="import the notes that you already have").click()
    file = {"name": "vault.zip", "mimeType": "application/zip", "buffer": zipped(VAULT)}
    gm.page.get_by_label("A zip of Markdown notes").set_input_files(file)
    gm.tap("Preview")
    expect(gm.page.get_by_text("rules.pdf")).to_be_visible()
    gm.tap("Import 2 notes")
    gm.page.get_by_role("link", name="Places 1").click()
    gm.page.wait_for_url("**?folder=Places")
    gm.is_live()
    gm.tap("Reveal it…")
    gm.page.get_by_role("button", name="Reveal", exact=True).click()

    player.page.get_by_role("link", name="Mill").click()
    expect(player.page.get_by_alt_text("Picture of Mill").first).to_be_visible()
    expect(player.page.get_by_text("It is haunted.")).to_be_hidden()
    player.page.get_by_text("Rumour").click()
    expect(player.page.get_by_text("It is haunted.")).to_be_visible()
    assert "he steals" not in player.page.content()
    assert not player.scrolls_sideways()
