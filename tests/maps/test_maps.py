from campaigns.models import Entry, Map
from tests.archives.files import AWKWARD, exported, imported
from tests.journal.writing import links, write
from tests.maps.drawing import add_map, add_pin, listed, upload
from tests.pictures import size_of
from tests.table import Browser, fresh, told, undo


def test_a_map_is_listed_linked_and_found_also_after_a_rename(player, watcher):
    coast = add_map(player, "The coast")
    entry = write(player, "Our trip", "Along [[the coast]]")
    Browser(player).send("rename_map", coast, name="The shore")
    assert links(watcher, entry) == [coast.get_absolute_url()]
    for page in (Browser(watcher).open("maps"), Browser(watcher).open("search", q="shore")):
        assert coast.get_absolute_url() in page.text
    assert entry.get_absolute_url() in Browser(watcher).open("map", coast).text


def test_a_secret_map_is_unknown_to_players_until_it_is_revealed(gm, player):
    caves = add_map(gm, "The caves", secret="on")
    add_pin(gm, caves, label="A pool")
    browser = Browser(player)
    seen = browser.open("maps").text + browser.open("search", q="pool").text + told(player)
    assert "caves" not in seen
    Browser(gm).send("reveal_map", caves)
    assert listed(player, caves) == ["A pool Middle"]
    Browser(gm).send("hide_map", caves)
    assert browser.get(caves.full_url).status_code == 404


def test_a_players_map_is_never_secret(player):
    assert not add_map(player, "The coast", secret="on").is_secret


def test_a_new_picture_keeps_the_pins_and_undo_brings_the_old_one_back(gm, coast):
    add_pin(gm, coast, label="The bridge", x=90, y=10)
    browser = Browser(gm)
    browser.send("replace_map_picture", coast, picture=upload((60, 40)))
    assert fresh(coast).full_url != coast.full_url
    assert size_of(browser.get(fresh(coast).full_url)) == (60, 40)
    assert listed(gm, coast) == ["The bridge North-east"]
    undo(gm, Entry.objects.latest("pk"))
    assert size_of(browser.get(fresh(coast).full_url)) == (30, 20)


def test_a_removed_map_comes_back_with_its_pins_and_those_that_opened_it(gm, coast):
    town = add_map(gm, "The town")
    add_pin(gm, coast, town)
    add_pin(gm, town, label="The well")
    Browser(gm).agree("remove_map", town)
    assert listed(gm, coast) == []
    undo(gm, Entry.objects.latest("pk"))
    assert listed(gm, coast) + listed(gm, town) == ["The town Opens a map · middle", "The well Middle"]
    assert "Up to The coast" in Browser(gm).open("map", town).text


def test_maps_and_pins_travel_in_an_archive(gm, princess):
    coast = add_map(gm, AWKWARD)
    add_pin(gm, coast, princess, secret="on")
    add_pin(gm, coast, label=AWKWARD)
    new_gm = imported(exported(gm.campaign))
    copy = Map.objects.get(campaign=new_gm.campaign)
    assert listed(new_gm, copy) == ["Wren Middle secret pin", f"{AWKWARD} Middle"]
    assert size_of(Browser(new_gm).get(copy.full_url)) == (30, 20)
