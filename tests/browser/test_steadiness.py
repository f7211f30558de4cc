"""Pages behind a tunnel that holds streams back, on a busy site, and across an upgrade."""

import re

from playwright.sync_api import expect

from tests.browser.person import NETWORK_DOWN
from tests.browser.proxy import proxy_to

BUSY = "status of 503"


def requests_of(person):
    """A list that goes on growing."""
    made = []
    person.page.on("request", lambda request: made.append(request))
    return made


def is_poll(response):
    return "after=" in response.url


def turn_away_once(person, is_wanted, headers=None, body=""):
    """Returns the matching requests, of which the first gets a 503."""
    seen = []

    def answer(route):
        if is_wanted(route.request):
            seen.append(route.request)
            if len(seen) == 1:
                sent = {"Retry-After": "0.2"} if headers is None else headers
                return route.fulfill(status=503, headers=sent, body=body)
        return route.fallback()

    person.tolerate(f"{BUSY}|htmx:|Response Status Error Code 503")
    person.page.route(re.compile("/c/"), answer)
    return seen


def test_behind_a_proxy_that_holds_streams_a_page_polls_and_later_streams_again(server, group, gm, player):
    player.tolerate(NETWORK_DOWN)
    badge = player.page.locator("#connection")
    with proxy_to(server) as proxy:
        player.page.clock.install()
        player.page.goto(proxy.url + group.wren.table)
        expect(badge).to_have_text("◐ delayed")

        made = requests_of(player)
        player.page.wait_for_event("response", is_poll)
        gm.start_clock("Alarm")
        expect(player.clock("Alarm")).to_be_visible()
        redrawn = [request.headers["pw-topics"] for request in made if "pw-topics" in request.headers]
        assert redrawn == ["clocks,log"]

        proxy.holds_streams = False
        player.page.clock.fast_forward(20_000)
        player.is_live()
        made.clear()
        gm.start_clock("Dawn")
        expect(player.clock("Dawn")).to_be_visible()
        assert not any(map(is_poll, made))


def test_a_dialog_its_preview_its_move_and_the_refresh_all_try_again(gm, player):
    dialogs = turn_away_once(player, lambda request: request.method == "GET" and "roll" in request.url)
    moves = turn_away_once(player, lambda request: request.method == "POST")
    refreshes = turn_away_once(gm, lambda request: "pw-topics" in request.headers)
    with player.form("Flash 2", "Roll"):
        previews = turn_away_once(player, lambda request: "preview" in request.url)
        with player.page.expect_response(lambda response: "preview" in response.url and response.ok):
            player.real_dice("6 2")
    expect(player.page.locator(".latest")).to_contain_text("She does it")
    expect(gm.page.locator(".log > li")).to_have_count(1)
    gm.is_live()
    assert min(map(len, (dialogs, previews, refreshes))) >= 2
    first, second = (request.post_data_json for request in moves)
    assert first["key"]
    assert first == second


def test_a_tap_tries_again_with_its_key(gm, player):
    taps = turn_away_once(player, lambda request: request.method == "POST")
    player.tap("Stress 4")
    expect(gm.princess("Wren").get_by_role("img", name="Stress 4 of 10")).to_be_visible()
    assert taps[0].post_data == taps[1].post_data


def test_a_tap_on_a_full_disk_says_so_and_rolls_back(player):
    full = '<p class="error">The disk is full.</p>'
    turn_away_once(player, lambda request: request.method == "POST", {}, full)
    player.tap("Stress 4")
    expect(player.page.locator("#toast")).to_contain_text("The disk is full")
    expect(player.princess("Wren")).to_contain_text("Stress 0/10")


def test_a_page_reloads_for_a_new_release_once_its_typing_is_done(gm, player):
    def as_a_new_release(route):
        if "pw-topics" not in route.request.headers:
            return route.fallback()
        response = route.fetch()
        return route.fulfill(response=response, headers=response.headers | {"pw-release": "0123456789"})

    gm.page.route(gm.page.url, as_a_new_release)
    gm.page.clock.install()
    gm.page.evaluate("window.isFirstLoad = true")
    gm.fill({"Name a new clock": "Half a thought"})
    player.tap("Stress 4")
    expect(gm.page.locator("#toast")).to_contain_text("The site has been updated")
    gm.page.clock.run_for(2000)
    assert gm.page.evaluate("window.isFirstLoad")
    with gm.page.expect_event("load"):
        gm.tap("Hostile")
    expect(gm.clock("Half a thought")).to_be_visible()
    gm.is_live()
    gm.page.unroute_all(behavior="ignoreErrors")


def test_the_bell_asks_less_and_less_while_its_count_stays_the_same(gm, player):
    gm.page.clock.install()
    gm.page.reload()
    gm.is_live()
    made = requests_of(gm)
    for stress in (1, 2, 3, 4, 5, 6):
        player.tap(f"Stress {stress}")
        expect(gm.princess("Wren").get_by_role("img", name=f"Stress {stress} of 10")).to_be_visible()
        gm.page.clock.run_for(2000)
    assert 1 <= sum("week/count" in request.url for request in made) <= 4
