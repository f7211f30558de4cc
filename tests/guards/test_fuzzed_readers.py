"""Whatever they are given, the readers return something sound or say what is wrong."""

import json
import time
import unicodedata
from contextlib import suppress

import pytest
import yaml
from django.conf import settings as site
from hypothesis import example, given, settings
from hypothesis import strategies as st

from catalogue.rules.entries import Details, Modifier, Rule
from catalogue.rules.packs import BadPack, read_pack, write_pack
from catalogue.rules.pasted import read_table
from dice.service import dice_in, read_pool
from dice.typed import parse_faces, parse_pool

SHIPPED = [
    rule.as_data()
    for path in sorted(site.RULE_FIXTURE_DIR.glob("*.yaml"))
    for rule in read_pack(path.read_bytes())[:3]
]
ODD = [
    "\0",
    "\ud800",
    "a\udfffb",
    "٣",
    "²",
    "½",
    "⑥",
    "⒍",
    "６",
    "9" * 5000,
    "1e999",
    "NaN",
    "\x85",
    "\u2028",
    "\ufffe",
    "~",
    "",
]
TEXT = st.sampled_from(ODD) | st.text(st.characters(exclude_categories=()), max_size=8)
NAMES = st.sampled_from([*Rule.model_fields, *Details.model_fields, *Modifier.model_fields]) | TEXT
VALUES = st.recursive(
    TEXT | st.integers() | st.floats() | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=3),
    max_leaves=5,
)
SYNTAX = [
    *"[]{}:,-?|>#'\"\n \t",
    "&a ",
    "*a ",
    "<<: ",
    "!!binary ",
    "---\n",
    "%YAML ",
    '"\\ud800"',
    '"\\U99999999"',
    '"\\0"',
]


def read_soundly(data):
    try:
        rules = read_pack(data)
    except BadPack as bad:
        # A page must be able to show it.
        assert 0 < len(str(bad).encode()) < 20_000  # noqa: PT017
    else:
        for as_json in (False, True):
            written = write_pack(rules, as_json)
            assert read_pack(written.encode()) == rules
        assert "\\u0000" not in written.replace("\\\\", "")


def places_in(value):
    if isinstance(value, dict | list):
        yield value
        for each in value.values() if isinstance(value, dict) else value:
            yield from places_in(each)


@settings(max_examples=250)
@given(st.sampled_from(SHIPPED), st.data())
def test_a_pack_with_one_value_changed(entry, data):
    pack = json.loads(json.dumps({"format": 1, "entries": [entry]}))
    place = data.draw(st.sampled_from(list(places_in(pack))[::-1]))
    key = data.draw(st.sampled_from(list(place)) | NAMES) if isinstance(place, dict) else slice(0, 1)
    value = data.draw(TEXT | VALUES)
    place[key] = value if isinstance(place, dict) else [value]
    read_soundly(json.dumps(pack).encode())
    read_soundly(yaml.safe_dump(pack).encode())


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([*SYNTAX, *ODD, "format: 1\n", "entries: "])),
    st.sampled_from(["utf-8", "utf-16", "utf-32-le"]),
)
@example(['{"format": 1, "\\ud800": 1}'], "utf-8")
def test_a_pack_of_loose_syntax(parts, encoding):
    read_soundly("".join(parts).encode(encoding, "surrogatepass"))


@given(st.binary())
def test_a_pack_of_any_bytes(data):
    read_soundly(data)


BOMBS = {
    "lists": "[" * 400_000,
    "objects": '{"a":' * 150_000,
    "closed lists": '{"a":' + "[" * 900 + "]" * 900 + "}",
    "blocks": "- " * 400_000,
    "keys": "? " * 400_000,
    "aliases": "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
    "itself": "&a [*a]",
    "long word": json.dumps({"format": 1, "entries": [{"kind": "boon" * 200_000}]}),
    "long field": json.dumps({"format": 1, "entries": [{**SHIPPED[0], "x" * 800_000: 1}]}),
    "long number": json.dumps(
        {"format": 1, "entries": [{**SHIPPED[0], "details": {"takes": "9" * 800_000}}]}
    ),
    "long row": json.dumps(
        {"format": 1, "entries": [{"kind": "table", "details": {"rows": ["a" + " " * 800_000 + "b"]}}]}
    ),
    "many mistakes": json.dumps({"format": 1, "entries": [{"details": {"actions": ["flsh"] * 100_000}}]}),
}


@pytest.mark.parametrize("name", BOMBS)
def test_a_pack_built_to_be_costly_is_refused_quickly_and_briefly(name):
    began = time.process_time()
    with pytest.raises(BadPack) as raised:
        read_pack(BOMBS[name].encode())
    assert time.process_time() - began < 2
    assert len(str(raised.value)) < 20_000


TYPED = st.text(
    st.sampled_from("0123456789 ,;.-+d\0") | st.characters(categories=["Nd", "No", "Nl", "Zs", "Cs"]),
    max_size=4,
)


@settings(max_examples=500)
@given(TYPED, st.integers(-2, 4))
@example("⑫", 2)
@example("㉑", 2)
@example("6²", 2)
def test_faces_are_the_digits_that_were_typed_or_are_refused(text, pool):
    with suppress(ValueError):
        faces = parse_faces(text)
        assert list(faces) == [unicodedata.decimal(each) for each in text if each.isdecimal()]
        assert set(faces) <= set(range(1, 7))
        assert len(read_pool(pool, faces).faces) == dice_in(pool)


@given(TYPED)
@example("2²")
def test_a_pool_is_within_its_limits_or_is_refused(text):
    with suppress(ValueError):
        assert -10 <= parse_pool(text) <= 30
        assert not any(each.isnumeric() and not each.isdecimal() for each in text)


@pytest.mark.parametrize("text", ["６３２", "٦ ٣ ٢", "६,३,२"])
def test_digits_of_any_script_are_faces(text):
    assert parse_faces(text) == (6, 3, 2)


@given(st.lists(TYPED.map("{} row".format)))
def test_pasted_rows_are_read_or_refused(lines):
    with suppress(ValueError):
        assert bool(lines) <= len(read_table("\n".join(lines)).rows) <= 1000
