"""A query that is compiled once answers as Django's own does."""

import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Value
from django.db.models.sql.compiler import SQLCompiler
from django.utils import timezone

from campaigns.models import Campaign, Clock, Entry
from campaigns.moves.clocks import tick_clock
from campaigns.statements.children import load_children
from campaigns.statements.recipes import FixedQ
from princesses.models import Harm, Princess
from tests.factories import AffairFactory, ClockFactory, PrincessFactory
from tests.table import Browser, play

pytestmark = pytest.mark.django_db

NAMES = ["Alarm", "alarm", "100%", "a_b", "axb", "back\\slash", "{}", "%s", "marker0", "Zoë's", ""]


@pytest.fixture
def clocks(campaign):
    made = [
        ClockFactory(campaign=campaign, name=name, segments=4, filled=number % 5)
        for number, name in enumerate(NAMES)
    ]
    ClockFactory(name="Alarm")
    return made


HAS_A_NAMESAKE = FixedQ(Exists(QuerySet(Clock).filter(name=OuterRef("name"), pk__gt=OuterRef("pk"))))
# Each takes a queryset of clocks, and one clock whose values it may use.
QUERIES = {
    "equal": lambda rows, clock: rows.filter(name=clock.name),
    "contains": lambda rows, clock: rows.filter(name__contains=clock.name[1:3]),
    "starts with": lambda rows, clock: rows.filter(name__istartswith=clock.name[:2]),
    "equal in any case": lambda rows, clock: rows.filter(name__iexact=clock.name),
    "a row": lambda rows, clock: rows.filter(campaign=clock.campaign, filled__lt=clock.filled),
    "a number as text": lambda rows, clock: rows.filter(filled=str(clock.filled)),
    "a number too large": lambda rows, clock: rows.filter(filled__lt=10 ** (5 * clock.filled)),
    "lists": lambda rows, clock: rows.filter(name__in=NAMES[: clock.filled], filled__in={0, 1, clock.filled}),
    "true or false": lambda rows, clock: rows.filter(put_away=clock.filled > 2),
    "nothing": lambda rows, clock: rows.filter(campaign__deleted_at=None, filled=clock.filled),
    "either": lambda rows, clock: rows.exclude(Q(name=clock.name) | ~Q(filled__gte=clock.filled)),
    "a fixed condition": lambda rows, clock: rows.filter(HAS_A_NAMESAKE, filled__lte=clock.filled),
    "another column": lambda rows, clock: rows.filter(filled=F("segments")),
    "a subquery": lambda rows, clock: rows.filter(
        name__in=rows.filter(filled=clock.filled).values("name"), pk__gte=clock.pk
    ),
    "a slice": lambda rows, clock: rows.order_by("filled", "-pk").reverse()[1 : 2 + clock.filled],
    "columns": lambda rows, clock: rows.filter(pk=clock.pk).values_list("name", "put_away", "campaign__slug"),
    "one column": lambda rows, clock: rows.filter(filled=clock.filled).values_list("name", flat=True),
    "no repeats": lambda rows, clock: sorted(
        rows.filter(filled__lte=clock.filled).order_by().values_list("filled").distinct()
    ),
    "dictionaries": lambda rows, clock: rows.filter(filled=clock.filled).values("name"),
    "JSON": lambda rows, clock: rows.filter(campaign__side_games=NAMES[: clock.filled]),
    "a union": lambda rows, clock: sorted(
        rows.filter(filled=clock.filled)
        .order_by()
        .values_list(Value(0), "pk")
        .union(rows.filter(name=clock.name).order_by().values_list(Value(1), "pk"), all=True)
    ),
    "first and last": lambda rows, clock: [
        rows.filter(filled=clock.filled).first(),
        rows.order_by().filter(filled=clock.filled).last(),
    ],
    "exists": lambda rows, clock: [rows.filter(filled=clock.filled + 2).exists(), rows[20:].exists()],
    "count": lambda rows, clock: [rows.filter(filled=clock.filled).count()],
}


@pytest.mark.parametrize("name", QUERIES)
def test_each_shape_answers_as_django_does_whatever_its_values(clocks, name):
    ask = QUERIES[name]
    answers = [list(ask(Clock.objects.all(), clock)) for clock in clocks]
    assert answers == [list(ask(QuerySet(Clock), clock)) for clock in clocks]
    assert any(answers)


def test_get_tells_none_from_many(clocks):
    assert Clock.objects.get(name="100%") == clocks[2]
    with pytest.raises(Clock.DoesNotExist):
        Clock.objects.get(name="100")
    with pytest.raises(Clock.MultipleObjectsReturned):
        Clock.objects.get(name="Alarm")


def test_rows_have_their_dates_their_json_and_their_related_rows(gm, clocks, django_assert_num_queries):
    play(gm, tick_clock, clocks[0], delta=1)
    expected = QuerySet(Entry).get()
    with django_assert_num_queries(1):
        entry = gm.campaign.entry_set.select_related("actor").defer("undo_data").get()
        assert (entry.created_at, entry.lines, entry.undone) == (expected.created_at, expected.lines, False)
        assert entry.actor.name == gm.name
        assert entry.campaign is gm.campaign
    assert entry.undo_data == expected.undo_data


def test_a_query_keeps_the_values_that_it_was_given(clocks):
    names = ["100%"]
    rows = Clock.objects.filter(name__in=names)
    names.append("a_b")
    assert list(rows) == [clocks[2]]


def test_no_row_is_remembered(clocks):
    rows = Clock.objects.filter(pk=clocks[0].pk)
    assert rows.all().get().filled == 0
    rows.update(filled=3)
    assert rows.all().get().filled == 3


def test_children_are_loaded_in_one_query(django_assert_num_queries):
    hurt = PrincessFactory()
    well = PrincessFactory()
    Harm.objects.create(campaign=hurt.campaign, princess=hurt, level=1, text="Scalded")
    princesses = list(Princess.objects.filter(pk__in=[hurt.pk, well.pk]))
    with django_assert_num_queries(1):
        load_children(princesses, "harms")
        found = [[(harm.text, harm.princess) for harm in each.harms.all()] for each in princesses]
    assert found == [[("Scalded", hurt)], []]
    assert not princesses[0].harms.filter(level=2)


def test_a_second_view_of_the_table_or_a_sheet_in_an_affair_compiles_no_sql(
    gm, player, princess, monkeypatch
):
    AffairFactory(kingdom=princess.kingdom, step="affair", number=1, game_session=1)
    visits = [
        (Browser(member), page) for member in (gm, player) for page in (["table"], ["princess", princess])
    ]
    for browser, page in visits:
        browser.open(*page)
    compiled = []
    as_sql = SQLCompiler.as_sql

    def noting(compiler, *args, **kwargs):
        compiled.append(compiler.query.model)
        return as_sql(compiler, *args, **kwargs)

    monkeypatch.setattr(SQLCompiler, "as_sql", noting)
    for browser, page in visits:
        assert browser.open(*page).status_code == 200
    assert compiled == []


def test_postgres_keeps_the_plan_of_a_statement(campaign):
    if connection.vendor != "postgresql":
        pytest.skip("SQLite keeps its statements by itself.")
    for _ in range(3):
        assert Campaign.objects.filter(slug=campaign.slug).values_list("rules_stamp")
    with connection.cursor() as cursor:
        cursor.execute("SELECT statement FROM pg_prepared_statements")
        assert any(re.search(r'"rules_stamp".*"slug" = \$1', sql) for (sql,) in cursor.fetchall())


def test_a_session_that_has_expired_logs_nobody_in(gm):
    browser = Browser(gm)
    assert browser.open("table").status_code == 200
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    assert browser.open("table").status_code == 302
