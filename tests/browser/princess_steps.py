"""What a player does to get a princess. Each takes a `Person`."""

from playwright.sync_api import expect

from tests.factories import PASSWORD


def join(person, link, name):
    """From an invitation to the table."""
    person.page.goto(link)
    person.fill({"Username": name, "Password": PASSWORD, "Password confirmation": PASSWORD})
    person.tap("Join")
    person.is_live()


def take_ready_made(person, name="Bruna Holdfast"):
    """From the table and back to it. Bruna has Flash 2."""
    person.tap("Create your princess")
    person.tap(f"Play {name}")
    expect(person.page.locator("main.table")).to_contain_text(name)
    person.is_live()


def roll(person, action="Flash 2"):
    with person.form(action, "Roll"):
        pass
    expect(person.page.locator(".latest")).to_be_visible()


def next_step(person, title):
    person.tap("Next")
    expect(person.page.get_by_role("heading", level=1)).to_have_text(title)
    person.page.wait_for_load_state()


def make_her_in_steps(person, name, court, ability, finish="Create her", dots=()):
    """From the table, keeping every suggestion but for `dots`.

    Before there is a kingdom, `finish` is "She is ready".
    """
    person.tap("Create your princess")
    person.tap("Make my own")
    person.page.get_by_role("radio", name=f"{court} {court}s").check()
    next_step(person, "Her name")
    person.fill({"Her name": name})
    next_step(person, "Her looks")
    next_step(person, "Her ways")
    person.fill({"Specialty": "Lanterns", "Weapon": "A pole", "Indulgence": "Swims"})
    next_step(person, "Her Actions")
    for number, action in enumerate(dots):
        person.page.locator("main select").nth(number).select_option(action)
    next_step(person, "Her first ability")
    person.page.get_by_text(ability, exact=True).click()
    next_step(person, "Her company")
    next_step(person, "A tie")
    next_step(person, name)
    person.tap(finish)
