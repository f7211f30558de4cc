"""Moves each picture's base64 into a PictureFile, and leaves its digest: in rows, undo data and deleted rows.

Journal pictures are done here too, so that the chronicle is read only once.
"""

import base64
import hashlib
from io import BytesIO

from django.db import migrations
from django.db.models import Q, TextField
from django.db.models.functions import Cast
from PIL import Image, ImageOps

PICTURE_FIELDS = {"campaigns.picture": "data", "princesses.portrait": "picture"}
JSON_FIELDS = [
    ("campaigns.entry", "undo_data"),
    ("campaigns.entry", "relied_on"),
    ("play.deletedprincess", "stowed"),
    ("kingdoms.deletedkingdom", "stowed"),
]


def face_of(full):
    out = BytesIO()
    try:
        with Image.open(BytesIO(full), formats=["WEBP"]) as image:
            ImageOps.fit(image, (192, 192), centering=(0.5, 0.25)).save(out, "WEBP", quality=82)
    except OSError:
        # A damaged picture is kept as it is, and must not stop an upgrade.
        return b""
    return out.getvalue()


def keep(apps, campaign_id, text):
    full = base64.b64decode(text)
    digest = hashlib.sha256(full).hexdigest()[:32]
    files = apps.get_model("campaigns.picturefile").objects
    if not files.filter(campaign_id=campaign_id, digest=digest).exists():
        # None of them is larger than a page's size.
        files.create(campaign_id=campaign_id, digest=digest, face=face_of(full), page=b"", full=full)
    return digest


def replace_within(apps, campaign_id, value):
    """At any depth, since the undo data of a deletion holds the rows that were put away."""
    if isinstance(value, list):
        for each in value:
            replace_within(apps, campaign_id, each)
    elif isinstance(value, dict):
        field = PICTURE_FIELDS.get(str(value.get("model")).lower())
        for name in ("old", "new", "seen", "values"):
            values = value.get(name)
            if field and isinstance(values, dict) and field in values:
                values[field] = keep(apps, campaign_id, values[field])
        replace_within(apps, campaign_id, list(value.values()))


def one_by_one(rows, field):
    """Each may take megabytes."""
    for pk in list(rows.values_list("pk", flat=True)):
        row = rows.model.objects.filter(pk=pk)
        yield row, *row.values_list("campaign_id", field).get()


def move_pictures(apps, schema_editor):
    for label, field in PICTURE_FIELDS.items():
        for row, campaign_id, text in one_by_one(apps.get_model(label).objects.all(), field):
            row.update(**{field: keep(apps, campaign_id, text)})
    names_one = Q(as_text__icontains="campaigns.picture") | Q(as_text__icontains="princesses.portrait")
    for label, field in JSON_FIELDS:
        rows = apps.get_model(label).objects.alias(as_text=Cast(field, TextField())).filter(names_one)
        for row, campaign_id, value in one_by_one(rows, field):
            replace_within(apps, campaign_id, value)
            row.update(**{field: value})


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0006_keep_pictures_as_bytes'),
        ('kingdoms', '0002_keep_deleted_kingdoms_and_founding_answers'),
        ('play', '0001_initial'),
        ('princesses', '0001_initial'),
    ]

    operations = [migrations.RunPython(move_pictures)]
