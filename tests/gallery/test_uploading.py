from io import BytesIO
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageChops, ImageCms

from campaigns import pictures
from campaigns.models import Picture
from tests.journal.writing import write
from tests.pictures import picture_file, size_of
from tests.table import Browser

HEIC = Path(__file__).parent / "samples" / "turned.heic"
"""128 by 64, red and then blue, from a phone that was held upright."""


def upload(member, content):
    entry = write(member, f"Photo {Picture.objects.count()}")
    reply = Browser(member).send("add_journal_picture", entry, picture=SimpleUploadedFile("photo", content))
    assert reply.status_code == 204, reply.text
    return entry.pictures.get()


def shown(member, picture, size="full"):
    return Image.open(BytesIO(Browser(member).get(picture.url(size)).content))


def turned_jpeg():
    image = Image.new("RGB", (128, 64), "red")
    image.paste("blue", (64, 0, 128, 64))
    exif = Image.Exif()
    exif[0x0112] = 6
    image.save(out := BytesIO(), "JPEG", exif=exif)
    return out.getvalue()


def test_a_map_keeps_every_pixel_and_has_smaller_sizes_too(player):
    picture = upload(player, picture_file((3600, 2100), kind="JPEG"))
    sizes = [size_of(Browser(player).get(picture.url(size))) for size in ("face", "page", "full")]
    assert sizes == [(192, 192), (1400, 817), (3600, 2100)]


@pytest.mark.parametrize("photo", [HEIC.read_bytes, turned_jpeg])
def test_a_phones_photo_stands_upright_without_its_metadata(player, photo):
    image = shown(player, upload(player, photo()))
    assert image.size == (64, 128)
    assert image.getpixel((32, 20))[0] > 200 > image.getpixel((32, 100))[0]
    assert not image.getexif()


@pytest.mark.parametrize("kind", ["AVIF", "WEBP"])
@pytest.mark.parametrize(("mode", "colour"), [("RGB", (200, 90, 30)), ("RGBA", (200, 90, 30, 128))])
def test_a_picture_from_the_web_keeps_its_colours(player, kind, mode, colour):
    image = shown(player, upload(player, picture_file((60, 40), mode, kind, colour)))
    assert image.size == (60, 40)
    assert image.getpixel((30, 20)) == pytest.approx(colour, abs=5)


@pytest.mark.parametrize("whole", [HEIC.read_bytes, lambda: picture_file((60, 40), kind="AVIF")])
def test_a_photo_that_was_cut_short_gets_a_message(player, whole):
    file = SimpleUploadedFile("photo", whole()[:-20])
    reply = Browser(player).send("add_journal_picture", write(player, "The coast"), picture=file)
    assert "cannot be read as a JPEG, PNG, WebP, GIF, HEIC or AVIF" in reply.text


def test_transparency_sixteen_bit_grey_and_a_colour_profile_survive(player):
    clear = shown(player, upload(player, picture_file((8, 8), "RGBA", colour=(255, 0, 0, 0))))
    assert clear.getpixel((4, 4))[3] == 0
    grey = shown(player, upload(player, picture_file((8, 8), "I;16", colour=32768)))
    assert grey.getpixel((4, 4)) == pytest.approx((128, 128, 128), abs=3)
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    picture = upload(player, picture_file((8, 8), icc_profile=profile))
    assert shown(player, picture, "face").info["icc_profile"] == profile


def test_shrinking_in_bands_leaves_no_seams():
    image = Image.effect_noise((90, 2000), 60).convert("RGB")
    whole = image.resize((35, 777), Image.Resampling.LANCZOS)
    difference = ImageChops.difference(pictures._resized(image, whole.size), whole)
    assert max(high for _, high in difference.getextrema()) <= 1


@pytest.mark.sweep
def test_a_photo_from_a_64_megapixel_camera_is_accepted(player):
    picture = upload(player, picture_file((9248, 6936), kind="JPEG"))
    assert (picture.width, picture.height) == (4096, 3072)
