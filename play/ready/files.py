"""An affair file's bytes, read and written."""

import base64
import json
from contextlib import suppress
from io import BytesIO
from typing import Any

import yaml
from pydantic import ValidationError

from campaigns import pictures
from campaigns.pictures import ShrunkPicture
from catalogue.rules.entries import mistakes
from catalogue.rules.packs import BadPack, read_fields, values_in
from play.ready.schema import FORMAT, AffairFile

MOST_MEGABYTES = 10
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_MARKS = 50_000
"""Of what can start a list's item or a field. Parsing those is slow, so they are counted first."""
MOST_VALUES = 20_000
_MOST_MISTAKES = 10


class BadAffair(ValueError):
    def __init__(self, *problems: str) -> None:
        # Problems quote the file, so they may be of any length and hold half of a surrogate pair.
        self.problems = [each[:400].encode(errors="replace").decode() for each in problems[:_MOST_MISTAKES]]
        super().__init__("\n".join(self.problems))


def read_affair(data: bytes) -> AffairFile:
    if len(data) > MOST_BYTES:
        raise BadAffair(f"An affair file is at most {MOST_MEGABYTES} MB.")
    if data.startswith(b"PK\3\4"):
        raise BadAffair("That is a zip file. An affair file is a single text file that ends in .yaml.")
    marks = sum(data.count(mark) for mark in (b",", b":", b"- ", b"-\n", b"-\r", b"? "))
    if marks > MOST_MARKS:
        raise BadAffair("That file has too many parts to be one affair. Split it in two.")
    try:
        fields = read_fields(data)
    except BadPack as bad:
        raise BadAffair(*bad.problems) from None
    if not isinstance(fields, dict) or "affair_format" not in fields:
        raise BadAffair(f"This is not an affair file. One starts with “affair_format: {FORMAT}”.")
    if fields["affair_format"] != str(FORMAT):
        raise BadAffair(f"This site reads affair files of format {FORMAT}. This one is newer, or damaged.")
    if values_in(fields) > MOST_VALUES:
        raise BadAffair(f"An affair file holds at most {MOST_VALUES:,} values.")
    return checked(fields)


def checked(fields: dict[str, Any]) -> AffairFile:
    try:
        return AffairFile.model_validate(fields)
    except ValidationError as error:
        raise BadAffair(*(sentence for _, sentence in mistakes(error))) from None


def read_pictures(file: AffairFile) -> dict[str, ShrunkPicture]:
    """Those that a page uses, by their keys."""
    used = {picture.file for _, page in file.pages() for picture in page.pictures}
    return {key: _picture(key, text) for key, text in file.pictures.items() if key in used}


def _picture(key: str, text: str) -> ShrunkPicture:
    try:
        data = base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise BadAffair(f"The picture {key} is not in Base64, or part of it is missing.") from None
    # An exported picture is kept byte for byte, so that it does not blur a little at each exchange.
    with suppress(pictures.BadPicture):
        if data[8:12] == b"WEBP" and b"EXIF" not in data and b"XMP " not in data:
            return pictures.adopt(data, pictures.FULL_SIDE)
    try:
        return pictures.shrink(BytesIO(data), len(data))
    except pictures.BadPicture as bad:
        raise BadAffair(f"The picture {key}: {bad}") from None


class _Dumper(yaml.SafeDumper):
    """Writes paragraphs as they would be typed, and never an alias."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text_node(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


_Dumper.add_representer(str, _text_node)


def write_affair(file: AffairFile) -> bytes:
    fields = file.model_dump(mode="json", exclude_defaults=True, exclude={"pictures"})
    text = yaml.dump(fields, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=110)
    if file.pictures:
        # The dumper would take seconds over these. Each is one line, which an editor can fold away.
        text += "pictures:\n"
        for key, encoded in file.pictures.items():
            text += f"  {json.dumps(key)}: {''.join(encoded.split())}\n"
    return text.encode()
