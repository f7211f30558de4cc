"""Zips of notes, and the requests that import and export them."""

import re
import zipfile
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.table import Browser


def zipped(files):
    with zipfile.ZipFile(out := BytesIO(), "w", zipfile.ZIP_DEFLATED) as file:
        for path, content in files.items():
            file.writestr(path, content)
    return out.getvalue()


def upload(gm, files, **data):
    content = files if isinstance(files, bytes) else zipped(files)
    return Browser(gm).send("import_notes", file=SimpleUploadedFile("vault.zip", content), **data)


def preview(gm, files, **data):
    reply = upload(gm, files, **data)
    assert reply.status_code == 204, reply.text
    return Browser(gm).get(reply["HX-Redirect"]).text


def answers(page):
    """What the preview's form sends if it is left as it is."""
    data = dict(re.findall(r'name="(upload|plan)" value="([^"]*)"', page))
    return data | ({"keep_public": "on"} if 'name="keep_public"' in page else {})


def bring(gm, files, **data):
    """Imports them, and returns the preview."""
    page = preview(gm, files, **data)
    reply = Browser(gm).send("preview_notes", **answers(page))
    assert reply.status_code == 204, reply.text
    return page


def exported(member):
    with zipfile.ZipFile(BytesIO(Browser(member).open("export_notes").getvalue())) as file:
        return {path: file.read(path) for path in file.namelist()}
