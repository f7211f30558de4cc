from playwright.sync_api import expect

from tests.browser.person import LAPTOP, PHONE
from tests.pictures import picture_file


def add_map(person, name):
    person.tap("Add a map")
    person.fill({"Name": name}, person.dialog)
    file = {"name": "map.png", "mimeType": "image/png", "buffer": picture_file((3600, 2100), colour="wheat")}
    person.dialog.get_by_label("Picture").set_input_files(file)
    person.tap("Upload")
    expect(person.page.get_by_role("heading", name=name)).to_be_visible()
    person.is_live()


def test_pins_come_and_go_on_a_phone_that_keeps_its_pan_and_zoom(group, arrive):
    gm = arrive(LAPTOP, group.gm, at=f"{group.gm.table}maps/")
    add_map(gm, "The coast")
    player = arrive(PHONE, group.wren, at=gm.page.url)
    picture = player.page.locator(".leaflet-image-layer")
    player.page.locator("#map-view").focus()
    for _ in range(3):
        width = picture.bounding_box()["width"]
        player.tap("Zoom in")
        expect(picture).not_to_have_js_property("offsetWidth", round(width))
    expect(picture).to_have_js_property("naturalWidth", 3600)
    zoomed = picture.bounding_box()

    gm.tap("Add a pin")
    gm.page.locator("#map-view").click()
    gm.fill({"Label": "A <b>door</b>"}, gm.dialog)
    gm.dialog.get_by_label("Secret").check()
    gm.tap("Pin it")
    gm.page.locator(".map-pin").click()
    assert "door" not in player.page.content()
    popup = gm.page.locator(".leaflet-popup")
    for button, markers in (("Reveal the pin", 1), ("Make it secret", 0), ("Reveal the pin", 1)):
        gm.tap(button, popup)
        expect(player.page.locator(".map-pin")).to_have_count(markers)
    expect(player.page.locator(".map-pin")).to_contain_text("A <b>door</b>")

    gm.tap("Move", popup)
    gm.page.locator("#map-view").click(position={"x": 120, "y": 130})
    expect(player.page.locator(".pin-list")).to_contain_text("North-west")
    assert picture.bounding_box() == zoomed
    assert not player.scrolls_sideways()
    assert not gm.repeated_ids()


def test_a_pin_is_placed_with_only_a_keyboard(group, arrive):
    gm = arrive(LAPTOP, group.gm, at=f"{group.gm.table}maps/")
    add_map(gm, "The coast")
    gm.page.get_by_role("link", name="Add a pin").press("Enter")
    gm.page.keyboard.press("Enter")
    gm.dialog.get_by_label("What is here?").select_option(label="Wren")
    gm.dialog.get_by_label("Label").press("Enter")
    gm.page.get_by_role("link", name="find Wren on the map").press("Enter")
    expect(gm.page.locator(".leaflet-popup")).to_contain_text("Middle")
