from io import BytesIO

from pypdf import PdfReader

from campaigns.models import Campaign
from catalogue.queries import book_of
from princesses.models import Belief
from tests import factories
from tests.browser.person import PHONE


def play_for_years(slug):
    """Far more than most sheets ever hold. Returns the kingdom's path."""
    campaign = Campaign.objects.get(slug=slug)
    book = book_of(campaign)
    kingdom = campaign.kingdom_set.get()
    wren = kingdom.princesses.get(name="Wren")
    for rule in [*book.of("ability")[:30], *book.of("scar")[:3], *book.of("companion")[:2]]:
        factories.TraitFactory(princess=wren, rule=rule.key)
    for number in range(8):
        Belief.objects.create(campaign=campaign, princess=wren, text=f"Promise {number} must be kept. " * 4)
        factories.SubjectFactory(kingdom=kingdom, quirks=[book.of("weakness")[number % 4].key])
        factories.ClockFactory(campaign=campaign)
    factories.give(kingdom, *(rule.key for rule in [*book.of("improvement")[:24], *book.of("boon")[:20]]))
    factories.RelationFactory.create_batch(18, kingdom=kingdom)
    for row in (wren, kingdom):
        row.notes = "A long story.\n" * 300
        row.save()
    return kingdom.get_absolute_url()


def test_blank_sheets_fill_one_page_and_long_played_ones_two(server, group, gm):
    kingdom = server.run(play_for_years, group.slug)
    sheets = {
        f"{group.gm.table}blank/princess/": 1,
        f"{group.gm.table}blank/kingdom/": 1,
        f"{group.isolde.sheet}print/": 1,
        f"{group.wren.sheet}print/": 2,
        f"{kingdom}print/": 2,
    }
    for path, count in sheets.items():
        gm.page.goto(path)
        for size in ("A4", "Letter"):
            pages = PdfReader(BytesIO(gm.page.pdf(format=size))).pages
            assert len(pages) == count, (path, size)
            assert "Back to" not in pages[0].extract_text()


def test_the_print_button_asks_the_browser_to_print(group, arrive):
    player = arrive(PHONE, group.wren, at=group.wren.sheet)
    player.page.get_by_role("link", name="Print").click()
    player.page.wait_for_url("**/print/")
    player.page.evaluate("() => { window.print = () => { window.wasAsked = true } }")
    player.page.get_by_role("button", name="Print").click()
    assert player.page.evaluate("window.wasAsked")
    assert not player.scrolls_sideways()
