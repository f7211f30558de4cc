import pytest
from django.template.loader import render_to_string

from campaigns.journal.links import LinkDirectory
from campaigns.maps import moves
from campaigns.maps.queries import pins_of
from campaigns.maps.targets import can_see
from campaigns.models import Entry, Pin
from campaigns.search_items import key_of
from tests.campaigns.open_pages import OpenPage, Streams, heard_by
from tests.journal.writing import write
from tests.maps.drawing import add_map, add_pin, listed
from tests.table import Browser, fresh, play, told, undo


@pytest.fixture
def thief(gm):
    return write(gm, "The thief", secret=True)


def test_a_player_pins_moves_labels_and_removes(player, watcher, princess, coast):
    browser = Browser(player)
    pin = add_pin(player, coast, princess, x=0, y=100)
    assert listed(watcher, coast) == ["Wren South-west"]
    browser.send("move_pin", pin, x="99.99", y=40)
    browser.send("label_pin", pin, label="Her camp")
    assert listed(watcher, coast) == ["Her camp Wren · East"]
    assert pin.get_absolute_url() in browser.open("search", q="camp").text
    browser.send("remove_pin", pin)
    assert listed(watcher, coast) == []
    undo(player, Entry.objects.latest("pk"))
    assert (fresh(pin).x, fresh(pin).y) == (9999, 4000)


def test_a_rule_can_be_pinned(player, coast):
    add_pin(player, coast, target="improvement/vault")
    assert listed(player, coast) == ["Vault Middle"]
    assert "Vault is pinned on The coast" in told(player)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"label": ""}, "Choose what to pin, or give the pin a label"),
        ({"x": "101"}, "less than or equal to 100"),
        ({"y": "nan"}, "Enter a number"),
        ({"target": "campaigns.journalentry/000000000000"}, "not one of the choices"),
    ],
)
def test_a_bad_pin_gets_a_message(player, coast, fields, message):
    assert message in Browser(player).send("new_pin", coast, **{"label": "A", "x": 1, "y": 1} | fields).text
    assert not Pin.objects.exists()


def test_a_pin_that_leads_nowhere_keeps_its_label(gm, coast):
    pin = add_pin(gm, coast, label="The bridge")
    assert "needs a label" in Browser(gm).send("label_pin", pin, label="").text


def test_a_secret_is_not_offered_to_a_player_and_cannot_be_pinned_by_her(player, coast, thief):
    browser = Browser(player)
    assert "thief" not in browser.open("new_pin", coast).text + browser.open("maps", pin=key_of(thief)).text
    assert "not one of the choices" in browser.send("new_pin", coast, target=key_of(thief), x=1, y=1).text


def test_a_pin_of_a_secret_sends_no_news_and_appears_live_with_its_target(gm, player, coast, thief):
    page = OpenPage(Streams(), player, coast.get_absolute_url())
    before = Entry.objects.latest("pk")
    pin = add_pin(gm, coast, thief)
    Browser(gm).send("move_pin", pin, x=1, y=1)
    undo(gm, Entry.objects.latest("pk"))
    assert not any(heard_by(player, entry) for entry in Entry.objects.filter(pk__gt=before.pk))
    assert (listed(player, coast), pins_of(player, thief)) == ([], [])
    assert "No pins" in Browser(player).open("maps").text
    assert listed(gm, coast) == ["The thief Middle hidden while its entry is secret"]
    Browser(gm).send("reveal_journal_entry", thief)
    page.follow()
    assert not page.staleness()
    assert listed(player, coast) == ["The thief Middle"]


def test_a_secret_pin_stays_secret_when_its_target_is_revealed(gm, player, coast, thief):
    pin = add_pin(gm, coast, thief, secret="on")
    Browser(gm).send("reveal_journal_entry", thief)
    assert (listed(player, coast), pins_of(player, thief)) == ([], [])
    page = OpenPage(Streams(), player, coast.get_absolute_url())
    for name, pins in (("reveal_pin", [pin]), ("hide_pin", [])):
        Browser(gm).send(name, pin)
        page.follow()
        assert not page.staleness()
        assert pins_of(player, thief) == pins


def test_only_the_pins_that_she_sees_fill_a_players_map(gm, player, coast, monkeypatch):
    monkeypatch.setattr(moves, "MOST_PINS", 1)
    add_pin(gm, coast, label="A door", secret="on")
    add_pin(player, coast, label="The bridge")
    assert "at most 1 pins" in Browser(player).send("new_pin", coast, label="The ford", x=1, y=1).text


def test_a_things_page_leads_through_a_map_to_a_form_that_names_it(player, princess, coast):
    pin = add_pin(player, coast, princess)
    context = {"viewer": player, "campaign": player.campaign, "row": princess}
    html = render_to_string("campaigns/maps/_pinned.html", context | {"pins": pins_of(player, princess)})
    browser = Browser(player)
    key = key_of(princess)
    assert pin.get_absolute_url() in html
    assert f"{browser.url('maps')}?pin={key}" in html
    assert f"{coast.get_absolute_url()}?pin={key}" in browser.open("maps", pin=key).text
    assert f"{browser.url('new_pin', coast)}?target={key}" in browser.open("map", coast, pin=key).text
    assert f'value="{key}" selected' in browser.open("new_pin", coast, target=key).text


def test_joining_records_moves_their_pins_and_reveals_none(gm, player, coast, thief):
    miller, baker = write(gm, "The miller"), write(gm, "The baker")
    hidden, shown = add_pin(gm, coast, thief), add_pin(gm, coast, baker)

    def join(move):
        for old in (thief, baker):
            moves.repoint_pins(move, key_of(old), key_of(miller))
        move.say("They are one")

    play(gm, join)
    assert (pins_of(gm, miller), pins_of(player, miller)) == ([hidden, shown], [shown])


def test_who_sees_a_target_is_who_can_link_to_it(gm, player, princess, thief):
    add_map(gm, "The caves", secret="on")
    rows = [item.key for kind, item in LinkDirectory(gm).everything() if kind != "rule"]
    hers = {item.key for _, item in LinkDirectory(player).everything()}
    assert {key for key in rows if can_see(player, key)} == hers & set(rows) != set(rows)
