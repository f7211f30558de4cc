"""Reads one region of a realm's page, as a member is sent it."""

import re

from tests.table import Browser


def region(name, viewer, realm):
    page = Browser(viewer).open("realm_page", realm)
    assert page.status_code == 200
    main = page.text.partition("</main>")[0]
    for part in re.split(r'(?=<div id="[\w-]+" class="region")', main):
        if part.startswith(f'<div id="realm-{name}"'):
            return part
    raise AssertionError(f"The page has no region realm-{name}.")
