"""The README and the pages of `docs/` stay true: their links lead somewhere, and what they name exists."""

import html
import re
from functools import cache
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
APPS = ("campaigns", "catalogue", "factions", "kingdoms", "play", "princesses", "pw_site", "side_games")
USES_BOLD_FOR_EMPHASIS = ("backups", "discord", "hosting", "performance", "security")

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@cache
def drawn(page):
    return MarkdownIt().enable("table").render(page.read_text(encoding="utf-8"))


def found_in(page, pattern):
    """What the pattern's group holds, as plain text."""
    matches = re.findall(pattern, drawn(page), re.DOTALL)
    return [" ".join(html.unescape(re.sub("<[^>]*>", "", each)).split()) for each in matches]


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = found_in(page, r"<h\d>(.*?)</h\d>")
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def local_links(page):
    return [link for link in found_in(page, r'(?:href|src)="([^"]*)"') if "://" not in link]


@cache
def words_of_the_site():
    files = [*ROOT.glob("templates/**/*.html"), *ROOT.glob("static/js/*.js")]
    files += [file for app in APPS for file in (ROOT / app).rglob("*.py")]
    return html.unescape("\n".join(file.read_text(encoding="utf-8") for file in files))


@every_page
def test_links_and_their_anchors_lead_somewhere(page):
    broken = []
    for link in local_links(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append(link)
    assert broken == []


def test_the_readme_leads_to_every_page_and_every_picture_is_shown():
    assert set(PAGES[1:]) <= {ROOT / link.partition("#")[0] for link in local_links(PAGES[0])}
    shown = {page.parent / link for page in PAGES for link in local_links(page)}
    assert set((ROOT / "docs" / "images").iterdir()) <= shown


@every_page
def test_a_name_in_bold_is_one_that_the_site_shows(page):
    """Bold that ends in a colon or a full stop only leads into its paragraph."""
    routes = [each for each in found_in(page, "<strong>(.*?)</strong>") if not each.endswith((":", "."))]
    if page.stem in USES_BOLD_FOR_EMPHASIS:
        routes = [route for route in routes if " → " in route]
    names = {name.rstrip("…") for route in routes for name in route.split(" → ")}
    assert [name for name in sorted(names) if name not in words_of_the_site()] == []


@every_page
def test_a_source_file_that_is_named_exists(page):
    spans = found_in(page, "<code>([^<]*)</code>")
    tops = (*APPS, "benchmarks", "dice", "fixtures", "scripts", "static", "templates", "tests")
    paths = [span for span in spans if re.fullmatch(rf"(?:{'|'.join(tops)})/[\w/.-]*(?:/|\.\w+)", span)]
    # The table of properties names its files from `tests/`.
    assert [
        path for path in paths if not (ROOT / path).exists() and not (ROOT / "tests" / path).exists()
    ] == []
