"""A GM and two phones found a kingdom. Each step starts and ends with all three on the table's page."""

from playwright.sync_api import expect


def scene(person):
    return person.page.locator("#founding")


def all_are_asked(words, *people):
    for person in people:
        expect(scene(person).locator("h2")).to_contain_text(words)


def vote(player, name):
    player.tap(f"Vote for {name}")
    expect(scene(player).locator(".is-mine")).to_contain_text(name)


def suggest(player, words):
    player.fill({"Your idea": words})
    player.tap("Suggest it")
    expect(scene(player).locator(".is-mine")).to_contain_text(words)


def decide(gm, button):
    """Tap it, and wait for the next question."""
    heading = scene(gm).locator("h2")
    asked = heading.inner_text()
    gm.tap(button, scene(gm))
    expect(heading).not_to_have_text(asked)


def answer(gm, words):
    gm.fill({"The answer": words})
    decide(gm, "Decide")


def agree_on_the_tone(gm, first, second):
    all_are_asked("What kind of story", gm, first, second)
    first.tap("+ Cosy")
    second.fill({"Or in your own words": "Spiders"})
    second.tap("Add a veil")
    expect(second.page.get_by_label("Or in your own words")).to_have_value("")
    expect(gm.page.locator("#wishes .grow")).to_have_text(["Cosy", "Spiders"])
    decide(gm, "Everyone is ready")


def choose_a_focus_and_a_patron(gm, first, second):
    vote(first, "Wild Claimers")
    vote(second, "Monster Hunters")
    vote(first, "Monster Hunters")
    expect(gm.page.locator("#vote-tally")).to_have_text("Monster Hunters ♥ 2")
    decide(gm, "Monster Hunters ♥ 2")
    all_are_asked("Who backs us?", first, second)
    expect(scene(first).locator(".ballot > li").first).to_contain_text("Suits us")
    vote(first, "Hunter Guild")
    decide(gm, "Choose Hunter Guild")
    decide(gm, "Choose Noble Traders")
    decide(gm, "Skip it")


def name_the_kingdom(gm, first, second, name):
    all_are_asked("What is our kingdom called?", first, second)
    suggest(first, name)
    vote(second, name)
    decide(gm, f"Choose {name}")
    expect(scene(second).locator("svg.scenery")).to_be_visible()


def describe_the_home(gm, first, second):
    decide(gm, "Choose Meadow")
    decide(gm, "Draw at random")
    all_are_asked("What castle", first, second)
    suggest(second, "A leaning lighthouse")
    decide(gm, "Choose A leaning lighthouse")
    answer(gm, "Bunks for all")
    decide(gm, "Skip it")


def meet_the_neighbours(gm):
    for name in ("Honeycombe", "Thornmere", "Old Aurelia"):
        answer(gm, name)
        decide(gm, "Draw at random")


def build_and_settle(gm, first):
    vote(first, "Vault")
    decide(gm, "Choose Vault")
    decide(gm, "Choose Royal Architects")
    decide(gm, "Choose Park")
    # However far down the last card was, the next question comes into view.
    expect(scene(gm).locator("h2")).to_be_in_viewport()
    decide(gm, "Choose Thornmere")
    decide(gm, "Choose Good Publicity")
    answer(gm, "Lamplighters")
    decide(gm, "Choose Whimsy")


def found_together(gm, first, second, name="Lanternfall"):
    agree_on_the_tone(gm, first, second)
    choose_a_focus_and_a_patron(gm, first, second)
    name_the_kingdom(gm, first, second, name)
    describe_the_home(gm, first, second)
    meet_the_neighbours(gm)
    build_and_settle(gm, first)
    all_are_asked(f"Long live {name}!", gm, first, second)
