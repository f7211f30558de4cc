import re

import pytest

from catalogue.rules.book import Book
from catalogue.rules.entries import Rule
from catalogue.rules.references import LONGEST, Filler, is_for_inspiration, pieces, tables_named
from catalogue.shipped import shipped_rules
from pw_site.archives.borrowed import needed


def table(slug, *rows, **more):
    return Rule(kind="table", slug=slug, name=slug.title(), summary="Rows.", details={"rows": rows}, **more)


def filler(*tables, name="the Hunter Guild"):
    return Filler(Book(tables), lambda word: [name], lambda choices: choices[0])


@pytest.mark.parametrize(
    ("row", "reads"),
    [
        ("{the rival} called. {The Rival} left.", "The Hunter Guild called. The Hunter Guild left."),
        ("She meets a {table/beasts}.", "She meets an owl."),
        ("A {table/beasts} and a {table/beasts}", "An owl and a unicorn"),
        ("She wears {table/hats}", "She wears a paper crown"),
        ("Braces {of my own} stay", "Braces {of my own} stay"),
    ],
)
def test_references_are_filled_in_grammatically(row, reads):
    tables = table("beasts", "owl", "unicorn"), table("hats", "A paper crown {gain-treasure}")
    assert filler(*tables).fill(row) == reads


def test_a_name_with_braces_is_only_a_name():
    assert filler(table("hats", "cap"), name="{table/hats}").fill("Ask {a person}") == "Ask {table/hats}"


@pytest.mark.parametrize(
    ("tables", "problem"),
    [
        ([], "missing or retired"),
        ([table("odd", "fine", retired=True)], "missing or retired"),
        ([table("odd", "{table/even}"), table("even", "{table/odd}")], "only 5 deep"),
    ],
)
def test_what_cannot_be_filled_in_leaves_a_gap_and_says_why(tables, problem):
    filling = filler(*tables)
    assert filling.fill("It is {table/odd}.") == "It is something."
    assert problem in filling.problems[0]


def test_a_row_that_swells_is_cut_short():
    filling = filler(table("more", "and more " * 20 + "{table/more} " * 60))
    assert len(filling.fill("{table/more}")) == LONGEST
    assert "cut short" in filling.problems[-1]


def test_a_table_travels_in_an_archive_with_those_that_it_names():
    book = Book([table("outer", "{table/inner}"), table("inner", "{table/outer}"), table("other", "No")])
    assert [rule.slug for rule in needed(["table/outer"], book)] == ["inner", "outer"]


def test_the_shipped_tables_are_full_and_refer_only_to_what_exists():
    book = Book(shipped_rules())
    for rule in filter(is_for_inspiration, book):
        rows = rule.details.rows
        assert len(set(rows)) == len(rows)
        if rule.slug in ("inspire-names", "inspire-titles"):
            assert len(rows) >= 100
        else:
            assert 30 <= len(rows) <= 60, rule.slug
        assert all(key in book for key in tables_named(rule))
        plain = [piece.text for row in rows for piece in pieces(row) if not piece.is_reference]
        assert not re.search("[{}]", "".join(plain)), rule.slug
