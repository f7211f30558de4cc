"""Taps on a side game's pages."""

import re

from bs4 import BeautifulSoup

from campaigns.models import Entry
from tests.campaigns.tapping import as_it_stands
from tests.table import Browser


def answering_yes(browser, path, data):
    response = browser.post(path, data, headers={"HX-Request": "true"})
    while response.status_code == 409:
        answers = re.findall(r'name="confirmed" value="([^"]*)"', response.text)
        response = browser.post(path, {**data, "confirmed": answers}, headers={"HX-Request": "true"})
    return response


def do(member, name, /, *args, **data):
    """Post, answer yes to every question, and return the entry that it made."""
    browser = Browser(member)
    response = answering_yes(browser, browser.url(name, *args), data)
    assert response.status_code == 204, response.text
    return Entry.objects.filter(campaign=member.campaign).latest("pk")


def form_on(response):
    """What the page's own form sends if nobody touches it."""
    return as_it_stands(BeautifulSoup(response.text, "html.parser").select_one("main form"))


def edit(member, name, /, *args, **changes):
    """Open a form, change these fields and save it."""
    return do(member, name, *args, **form_on(Browser(member).open(name, *args)) | changes)


def press_undo(member, entry):
    return Browser(member).send("undo", entry)


def links_on(member, name, /, *args):
    """The page's links, by their words."""
    page = BeautifulSoup(Browser(member).open(name, *args).text, "html.parser")
    return {link.get_text(strip=True): link["href"] for link in page.select("main a[href]")}
