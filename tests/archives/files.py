"""Ways to make, open and alter archives."""

import json
import zipfile
from io import BytesIO
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from pw_site.archives.exporting import export_campaign
from pw_site.archives.importing import import_campaign
from pw_site.archives.reading import read_archive
from tests.factories import UserFactory
from tests.table import Browser

SAMPLES = Path(__file__).parent / "samples"
AWKWARD = "Zoë O'Hara Jr. 🌸 <b>&</b> @everyone =1+1"


def exported(campaign):
    file = BytesIO()
    export_campaign(campaign, file)
    return file.getvalue()


def imported(data):
    """The seat of the new campaign's GM."""
    return import_campaign(read_archive(BytesIO(data)), UserFactory())


def download(gm):
    return Browser(gm).open("export_campaign").getvalue()


def upload(member, data, key="once"):
    return Browser(member).post(
        reverse("import_campaign"), {"file": SimpleUploadedFile("game.zip", data), "key": key}, follow=True
    )


def unzipped(data):
    with zipfile.ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def sample():
    return (SAMPLES / "campaign-1.zip").read_bytes()


def document_of(data):
    return json.loads(unzipped(data)["campaign.json"])


def holding(document):
    """The sample, with other data."""
    return zipped(unzipped(sample()) | {"campaign.json": json.dumps(document)})
