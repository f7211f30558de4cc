"""Spares the tests' process work that checks nothing."""

import gc

import pytest
from django.db import connection
from django.template import Template
from django.test.signals import template_rendered

from catalogue import queries
from catalogue.models import CONTENT, RuleEntry


def pytest_collection_finish():
    # The code and the collected tests live to the end, so the collector need not walk them again and again.
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


@pytest.fixture(scope="session", autouse=True)
def _keep_only_the_pages_context(django_test_environment):
    """For `response.context`, Django's client would copy the context of every include and every widget."""

    def render(template, context):
        if context.template is template and hasattr(context, "request"):
            template_rendered.send(sender=template, template=template, context=context)
        return template.nodelist.render(context)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Template, "_render", render)
        yield


@pytest.fixture(scope="session", autouse=True)
def _parse_the_same_rules_once():
    """Each test has a new campaign, whose book would parse the whole catalogue again.

    The table is still read each time, so an entry that a test changes is seen.
    """
    parse = queries.site_book
    books = {}

    def site_book():
        with connection.cursor() as cursor:
            cursor.execute(*RuleEntry.objects.values_list(*CONTENT).query.sql_with_params())
            stored = tuple(cursor.fetchall())
        if stored not in books:
            books[stored] = parse()
        return books[stored]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(queries, "site_book", site_book)
        yield
