"""A model says what its fields may hold, and an import holds a file to that."""

from io import BytesIO

import pytest
from django.core.exceptions import ValidationError
from django.db import models

from campaigns.fields import AudienceField, GameSessionField, OneOfField, RefField, ShapedJSONField
from catalogue.models import Homebrew
from pw_site.archives.carried import carried_fields, carried_models, label_of
from pw_site.archives.limits import BadFile
from pw_site.archives.reading import read_archive
from pw_site.archives.records import read_record
from tests.archives.files import document_of, holding, sample


def read_with(table, field, value):
    document = document_of(sample())
    document["tables"][table][0][field] = value
    return read_archive(BytesIO(holding(document)))


@pytest.mark.parametrize(
    ("table", "field", "good", "bad", "cause"),
    [
        ("princesses.princess", "stress", 250, 251, "less than or equal to 250"),
        ("princesses.princess", "portrait_stamp", "", "x", "'x' is not of the form"),
        ("princesses.princess", "court", "court/new", "", "'' is not of the form"),
        ("factions.faction", "rule", "", "unheard/of", "'unheard/of' is not of the form"),
        ("kingdoms.kingdom", "founding", "boon", "nap", "It should be one of 'home'"),
        ("campaigns.entry", "game_session", 20_000, 20_001, "less than or equal to 20000"),
        ("campaigns.entry", "news", {}, {"topics": {"log": "all"}}, "'all' is not of the form"),
        pytest.param(
            "campaigns.journalentry", "text", "x" * 100_000, "x" * 100_001, "at most 100000", id="text"
        ),
        ("play.roll", "position", "", "comfy", "It should be one of 'controlled'"),
        ("play.sitting", "stage_dice", [6], [6, 7], "2: Input should be less than or equal to 6"),
    ],
)
def test_a_value_that_its_field_does_not_allow(table, field, good, bad, cause):
    (first, *_) = read_with(table, field, good).tables[carried_models()[table]].values()
    assert getattr(first.row, field) == good
    with pytest.raises(BadFile, match=f"{table} row 1, {field}: .*{cause}"):
        read_with(table, field, bad)


@pytest.mark.parametrize(("field", "empty"), [("lines", []), ("ref", "")])
def test_an_empty_value_is_checked_too(field, empty):
    with pytest.raises(BadFile, match=f"row 1, {field}"):
        read_with("campaigns.entry", field, empty)


def test_too_many_rows_of_a_kind_that_a_page_lists_whole():
    document = document_of(sample())
    document["tables"]["kingdoms.kingdom"] = [{}] * 2001
    with pytest.raises(BadFile, match="at most 2,000 kingdoms"):
        read_archive(BytesIO(holding(document)))


def test_a_new_field_is_checked_with_no_edit_to_the_importer():
    field = ShapedJSONField(name="keepsakes", shape=list[str], default=list)
    field.set_attributes_from_name("keepsakes")
    field.model = carried_models()["princesses.princess"]
    assert read_record({"keepsakes": ["a key"]}, [field], "princess") == {"keepsakes": ["a key"]}
    with pytest.raises(BadFile, match="princess, keepsakes: 2: "):
        read_record({"keepsakes": ["a key", 3]}, [field], "princess")


def test_a_homebrew_entry_checks_its_columns_together():
    entry = Homebrew(kind="boon", slug="lucky", name="Lucky", summary="Luck.", modifiers=[{"target": "luck"}])
    with pytest.raises(ValidationError, match="luck"):
        entry.clean()


def test_refs_audiences_and_game_sessions_use_their_own_fields():
    expected = {"ref": RefField, "audience": AudienceField, "game_session": GameSessionField}
    fields = [field for model in carried_models().values() for field in carried_fields(model)]
    named = [field for field in fields if field.name in expected]
    assert {field.name for field in named} == expected.keys()
    assert [label_of(field) for field in named if not isinstance(field, expected[field.name])] == []


@pytest.mark.parametrize(
    ("checked", "plain"),
    [
        (OneOfField(max_length=9, choices=["tea", "cake"]), models.CharField(max_length=9)),
        (ShapedJSONField(shape=list[int], default=list), models.JSONField(default=list)),
    ],
)
def test_choices_and_shapes_stay_out_of_migrations(checked, plain):
    assert checked.deconstruct() == checked.clone().deconstruct() == plain.deconstruct()
