"""Reading the kingdom's picture off a page."""

from bs4 import BeautifulSoup

from tests.table import Browser


def sheet(member, kingdom, **query):
    return BeautifulSoup(Browser(member).open("kingdom", kingdom, **query).text, "html.parser")


def picture(member, kingdom, **query):
    return sheet(member, kingdom, **query).select_one("#picture svg")


def drawn(svg):
    """The name of each drawing that stands in it."""
    uses = [use for use in svg.select("use") if not use.find_parent("defs")]
    return [use["href"].split("-", 2)[2] for use in uses]


def links(svg):
    return {link.title.text: link["href"] for link in svg.select("a")}


def places(svg):
    return {link.title.text: link.use["transform"] for link in svg.select('a[href*="#asset-"]')}
