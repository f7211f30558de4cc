"""One scene of a masquerade, from a laptop and a phone."""

from playwright.sync_api import expect

from tests.side_games.tarot.factories import CARD


def test_a_duel_ends_in_a_change_of_heart(gm, player, group):
    party = f"{group.gm.table}games/tarot/"
    gm.visit(f"{group.gm.table}games/")
    gm.tap("Turn it on", gm.page.locator("#game-tarot"))
    gm.tap("Play Tarot challenges")
    gm.is_live()
    player.visit(party)
    with player.form("Join the party", "Join") as dialog:
        player.fill({"Swords": 5}, dialog)
    with gm.form("Add a guest", "Invite") as dialog:
        gm.fill({"Name": "Marquis", "Swords": 0}, dialog)
    gm.page.get_by_text("Act for Marquis").click()
    marquis = gm.page.locator(".tarot-tag", has_text="Marquis")
    for condition in ("bloodied", "injured", "zeroed"):
        gm.tap("Cross off a star", marquis)
        expect(marquis).to_contain_text(condition)

    with player.form("Start a contest", "Challenge") as dialog:
        dialog.get_by_label("A fight").check()
    # Against 5, a zeroed rival wins a round only with a Major, so his real cards are all Minors.
    for number, card in enumerate(("Two of Cups", "Ace of Swords", "Ten of Coins")):
        with gm.form("A real card for Marquis", "Draw") as dialog:
            dialog.get_by_label("Swords", exact=True).check()
            dialog.get_by_label("Real card").select_option(str(CARD[card]))
        duel = player.page.locator(".tarot-challenge")
        expect(duel).to_contain_text(f"Round {number + 1}")
        player.tap("Draw for Wren" if number else "Wren draws with Swords 5", duel)
        expect(gm.page.locator(".tarot-challenge")).to_contain_text(f"Rounds won: {number + 1}–0")
    expect(duel).to_contain_text("Wren wins the contest")

    with player.form("Aim a deathblow", "Aim it"):
        pass
    with gm.form("Speak", "Say it") as dialog:
        gm.fill({"Archetype shift": "The Penitent"}, dialog)
    with player.form("Join the shift", "Join"):
        pass
    expect(gm.entry("Marquis is spared")).to_be_visible()
    expect(marquis).to_contain_text("The Penitent")
    assert not player.scrolls_sideways()
    assert not gm.repeated_ids()


def test_an_open_page_says_that_its_game_has_been_turned_off(gm, player, group):
    player.tolerate("status of 404")
    gm.visit(f"{group.gm.table}games/")
    gm.tap("Turn it on", gm.page.locator("#game-tarot"))
    expect(gm.page.get_by_role("button", name="Turn it off")).to_be_visible()
    player.visit(f"{group.gm.table}games/tarot/")
    gm.tap("Turn it off")
    expect(player.page.locator("main")).to_contain_text("The GM has turned Tarot challenges off")
    player.tap("Back to the table")
    player.is_live()
