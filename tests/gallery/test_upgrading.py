"""A backup from when pictures were kept in base64.

Its entry The well has a pink picture, and had a gold one. Wren has a blue portrait, and had a green one.
Isolde has a red one, and is deleted.
"""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageColor

from campaigns.models import Entry, Member, Picture, PictureFile
from play.models import DeletedPrincess
from princesses.models import Princess
from tests.backups.tools import command
from tests.table import Browser, undo

pytestmark = pytest.mark.sweep
SAMPLE = Path(__file__).parent / "samples" / "base64-pictures.jsonl.gz"


def is_coloured(response, colour):
    pixel = Image.open(BytesIO(response.content)).getpixel((4, 4))
    return pixel[:3] == pytest.approx(ImageColor.getrgb(colour), abs=6)


def test_old_pictures_move_into_files_and_old_moves_can_still_be_undone(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    command("restore", SAMPLE)
    # Once more, as a backup of this release.
    command("backup", tmp_path / "again.gz")
    command("restore", tmp_path / "again.gz", "--overwrite")
    gm = Member.objects.get(role="gm")
    browser = Browser(gm)
    assert PictureFile.objects.count() == 5
    stored = [*Entry.objects.values("undo_data", "relied_on"), *DeletedPrincess.objects.values("stowed")]
    assert "UklGR" not in str(stored), "Every WebP begins so in base64."

    assert is_coloured(browser.get(Picture.objects.get().url("face")), "pink")
    undo(gm, Entry.objects.get(kind="remove_picture"))
    assert is_coloured(browser.get(Picture.objects.last().url()), "gold")

    wren = Princess.objects.get()
    assert is_coloured(browser.open("portrait", wren), "blue")
    undo(gm, Entry.objects.filter(kind="set_portrait").last())
    assert is_coloured(browser.open("portrait", wren), "green")

    undo(gm, Entry.objects.get(kind="delete_princess"), confirm=True)
    isolde = Princess.objects.get(name="Isolde")
    assert is_coloured(browser.open("portrait", isolde), "red")
