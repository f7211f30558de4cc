import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catalogue.rules.packs import BadPack, read_pack, write_pack
from catalogue.rules.pasted import read_table
from catalogue.shipped import shipped_rules

PACK = """format: 1
entries:
  - kind: boon
    slug: 1984
    name: No
    summary: >-
      Zoë's cap
      is higher.
    also:
    retired: false
    modifiers:
      - {target: treasure_cap, amount: +5}
"""


@pytest.mark.parametrize("as_json", [True, False])
def test_the_whole_catalogue_survives_a_round_trip(as_json):
    assert read_pack(write_pack(shipped_rules(), as_json).encode()) == list(shipped_rules())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("as_json", [True, False])
def test_a_pack_reads_the_same_however_it_was_saved(encoding, newline, as_json):
    text = PACK
    if as_json:
        text = json.dumps(json.loads(write_pack(read_pack(PACK.encode()), True)), indent="\t", sort_keys=True)
    (rule,) = read_pack(text.replace("\n", newline).encode(encoding))
    assert (rule.key, rule.name, rule.summary) == ("boon/1984", "No", "Zoë's cap is higher.")
    assert (rule.modifiers[0].amount, rule.retired) == (5, False)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a rule pack"),
        (PACK.encode("cp1252"), "not UTF-8"),
        (b"format: 2\nentries: []", "newer"),
        (b"format: 1\nentrys: []", "not `entrys`"),
        (b"format: 1\nformat: 1", "given twice"),
        (b"format: 1\nentries:\n\t- x", "Line 3 is not valid YAML"),
        (b'{"format": 1,\n"entries": [,]}', "Line 2 is not valid JSON"),
        (b"format: &a 1\nentries: [*a]", "aliases"),
        (b"[" * 100_000, "levels deep|nesting depth"),
        (b'{"a":' * 100_000, "levels deep"),
        (b" " * 1_000_001, "at most 1,000,000 bytes"),
        (
            PACK.replace("amount", "amuont").encode(),
            r"Entry 1 \('No'\): modifiers 1 amuont: There is no such field",
        ),
        ((PACK + PACK.split("entries:\n")[1]).encode(), "boon/1984 is in the pack twice"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_pack_names_its_cause(data, cause):
    with pytest.raises(BadPack, match=cause):
        read_pack(data)


@given(
    st.integers(0, len(PACK)),
    st.integers(0, 20),
    st.binary(max_size=6) | st.sampled_from([b"[", b"{", b"? ", b"- "]),
)
def test_any_damage_is_read_or_refused(at, cut, noise):
    data = PACK.encode()
    try:
        rules = read_pack(data[:at] + noise + data[at + cut :])
    except BadPack as refusal:
        rules = []
        problems = refusal.problems
    else:
        problems = ["none"]
    assert problems
    assert read_pack(write_pack(rules).encode()) == rules


@pytest.mark.parametrize(
    "text",
    [
        "Rain\nFrogs",
        "1. Rain\n2. Frogs",
        "01\tRain\n02\tFrogs",
        "1) Rain\n\n2) Frogs\n",
        "- Rain\n* Frogs",
        "# Rain\n# Frogs",
        "1. Rain\n1. Frogs",
        "1 - Rain\n2 - Frogs",
        "(1) Rain\n(2) Frogs",
    ],
)
def test_pasted_rows(text):
    assert list(read_table(text).rows) == ["Rain", "Frogs"]


def test_a_number_that_is_part_of_a_row_stays():
    assert list(read_table("3 goblins\n2 geese").rows) == ["3 goblins", "2 geese"]
    assert list(read_table("1. 3 goblins\n2. 2 geese").rows) == ["3 goblins", "2 geese"]


def test_a_gap_in_the_numbers_is_named():
    with pytest.raises(ValueError, match="Row 2 should come next"):
        read_table("1. Rain\n3. Frogs")
