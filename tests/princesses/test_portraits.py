from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.models import Entry
from princesses.models import PORTRAIT_SIDE
from tests.pictures import picture_file
from tests.table import Browser, undo


def upload(member, princess, content):
    return Browser(member).send("upload_portrait", princess, picture=SimpleUploadedFile("her.png", content))


@pytest.mark.parametrize(("mode", "kind"), [("RGBA", "PNG"), ("CMYK", "JPEG"), ("P", "GIF"), ("RGB", "WEBP")])
def test_a_portrait_is_resized_and_shown_to_the_table(player, watcher, princess, mode, kind):
    upload(player, princess, picture_file(mode=mode, kind=kind))
    browser = Browser(watcher)
    assert Image.open(BytesIO(browser.open("portrait", princess).content)).size == (PORTRAIT_SIDE,) * 2
    for page in (browser.open("princesses"), browser.open("princess", princess)):
        assert browser.url("portrait", princess) in page.text


def test_a_photos_metadata_is_dropped(player, princess):
    exif = Image.Exif()
    exif[0x010E] = "Taken at home"
    upload(player, princess, picture_file(kind="JPEG", exif=exif))
    assert b"Taken at home" not in Browser(player).open("portrait", princess).content


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: b"<svg/>", "cannot be read"),
        (lambda: picture_file()[:200], "cannot be read"),
        (lambda: picture_file((8100, 8000), "1"), "64 megapixels"),
        (lambda: picture_file() + bytes(30 * 1024 * 1024), "30 MB"),
    ],
)
def test_a_bad_picture_gets_a_message_at_its_field(player, princess, make, why):
    reply = upload(player, princess, make()).text
    assert 'data-for="picture"' in reply
    assert why in reply


def test_removing_a_portrait_can_be_undone(player, princess):
    upload(player, princess, picture_file())
    Browser(player).send("remove_portrait", princess)
    assert Browser(player).open("portrait", princess).status_code == 404
    undo(player, Entry.objects.latest("pk"))
    assert Browser(player).open("portrait", princess).status_code == 200
