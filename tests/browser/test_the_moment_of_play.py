"""What is on the first screen of an affair, and how many taps its commonest tasks take."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.person import LAPTOP, PHONE
from tests.browser.seating import begin_an_affair

SHORT_PHONE = PHONE | {"viewport": {"width": 390, "height": 800}}
COUNT_TAPS = "window.taps = 0; document.addEventListener('pointerdown', () => window.taps++, true)"
IS_UNCOVERED = """(element) => {
    const { left, right, bottom } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint((left + right) / 2, bottom - 3));
}"""


@pytest.fixture
def gm(server, arrive, group):
    server.run(begin_an_affair, group.slug)
    return arrive(LAPTOP, group.gm)


@pytest.fixture
def player(gm, arrive, group):
    return arrive(SHORT_PHONE, group.wren)


def in_sight(*controls):
    for control in controls:
        expect(control).to_be_in_viewport(ratio=1)
        assert control.evaluate(IS_UNCOVERED), control


def touch(scope, name, role="button"):
    """Tap something that is in sight with no scrolling."""
    control = scope.get_by_role(role, name=name).first
    in_sight(control)
    control.click()


@contextmanager
def taps(most, *people):
    for person in people:
        person.page.evaluate(COUNT_TAPS)
    yield
    assert 0 < sum(person.page.evaluate("window.taps") for person in people) <= most
    assert [person.page.evaluate("scrollY") for person in people] == [0] * len(people)


def test_the_gm_sees_the_whole_moment_at_once(gm, player):
    with player.form("Flash 2", "Roll"):
        player.real_dice("4 2")
    with player.form("Swift 1", "Ask the GM first"):
        pass
    page = gm.page
    rows = page.locator(".party-row > summary")
    expect(rows).to_have_count(5)
    in_sight(
        page.get_by_role("link", name="Set terms"),
        page.locator(".threat strong"),
        *page.locator(".term-chips button:enabled").all(),
        gm.clock("Alarm"),
        gm.clock("Find the way through"),
        *rows.all(),
        page.get_by_role("button", name="Alarm +2"),
        gm.entry("Wren rolls Flash").locator(".outcome"),
        page.get_by_label("Say or note"),
        page.get_by_role("link", name="Lines and veils"),
        page.get_by_role("button", name="Pause"),
    )
    expect(gm.clock("The glasshouse")).to_be_hidden()
    rows.first.click()
    expect(gm.princess("Wren")).to_contain_text("Nobody is beyond a cup of tea")


def test_a_player_sees_the_scene_her_stress_and_her_actions(player):
    page = player.page
    actions = page.locator(".own .action")
    expect(actions).to_have_count(12)
    for _ in ("before any roll", "under the latest roll"):
        in_sight(
            page.locator(".threat strong"),
            player.clock("Alarm"),
            player.clock("Find the way through"),
            *page.locator(".own .stress button").all(),
            *actions.all(),
            page.get_by_role("link", name="Lines and veils"),
        )
        with player.form("Flash 2", "Roll"):
            player.real_dice("6 2")
        expect(page.locator(".latest")).to_contain_text("She does it")
    pip = page.get_by_role("button", name="Stress 1", exact=True).bounding_box()
    assert min(pip["width"], pip["height"]) >= 44


def test_a_plain_roll(player):
    with taps(2, player):
        touch(player.page, "Flash 2", "link")
        touch(player.dialog, "Roll")
        in_sight(player.page.locator(".latest .outcome"))


def test_a_push_and_a_consequence_that_is_resisted(gm, player):
    with taps(6, gm, player):
        touch(player.page, "Flash 2", "link")
        in_sight(player.dialog.get_by_text("Specialty"), player.dialog.locator(".odds-bar"))
        touch(player.dialog, "With Stress", "radio")
        # The dice are the test's, and no tap of hers.
        player.dialog.get_by_label("Real dice").evaluate("field => field.value = '4 2'")
        touch(player.dialog, "Roll")
        touch(gm.page, "Harm 2")
        touch(player.page.locator("#waiting"), "Resist", "link")
        touch(player.dialog, "Roll")
        expect(gm.princess("Wren").locator("summary").first).to_contain_text("Harm 1")
    expect(gm.entry("Wren rolls Flash")).to_contain_text("Great Effect")


def test_three_ticks(gm, player):
    with taps(1, gm):
        touch(gm.page, "Alarm 3")
        expect(player.clock("Alarm")).to_contain_text("3/6")


def test_a_new_clock(gm, player):
    with taps(2, gm):
        touch(gm.page, "Name a new clock", "textbox")
        gm.page.keyboard.type("The tide")
        touch(gm.page, "Hostile")
        in_sight(player.clock("The tide"))
    expect(gm.page.get_by_label("Name a new clock")).to_have_value("")


def test_rewards_chaos_and_complications(gm):
    with taps(3, gm):
        touch(gm.page, "End the affair", "link")
        touch(gm.dialog, "End it")
        for total in ("Standing", "Chaos"):
            in_sight(gm.now.locator(".total", has_text=total))
        touch(gm.page, "Apply all three")
        expect(gm.page.locator('[aria-current="step"]')).to_contain_text("Free Time")


def test_a_scar_is_in_sight_on_a_phone(player):
    player.tap("Stress 10")
    player.question.locator(".primary").click()
    in_sight(player.page.get_by_role("link", name="A heart scar is owed"))


def test_a_way_out_of_no_effect_is_one_tap(gm, player):
    gm.tap("None")
    expect(player.princess("Wren")).to_contain_text("No Effect")
    player.tap("Flash 2")
    touch(player.dialog, "Use her weapon")
    expect(player.dialog.locator(".forecast")).to_contain_text("Limited Effect")
