import pytest
from django.template.loader import render_to_string

from campaigns.rules import audience
from catalogue.queries import book_of
from play.models import Trouble
from play.print.queries.kingdom import kingdom_paper
from play.print.queries.princess import princess_paper
from play.print.rules import Item, fit
from princesses.models import PrivateNote
from princesses.queries import cards
from tests.factories import ClockFactory, HarmFactory, RelationFactory, SubjectFactory, TraitFactory, give
from tests.table import Browser


def test_her_sheet_needs_no_request_and_holds_what_play_needs(player, princess):
    ability = book_of(player.campaign).of("ability")[0]
    TraitFactory(princess=princess, rule=ability.key)
    HarmFactory(princess=princess, text="<b>Singed</b>")
    give(princess.kingdom, "boon/heartful")
    paper = princess_paper(player, cards(player)[0])
    html = render_to_string("play/print/_princess.html", {"paper": paper})
    assert paper.fitted.sections["abilities"][0].summary == ability.summary
    for text in (ability.name, "&lt;b&gt;Singed", "Stress 0 of 12", "Heart XP 0 of 8"):
        assert text in html
    assert "href" not in html


def test_a_kingdom_sheet_needs_no_request_and_holds_what_play_needs(player, kingdom):
    give(kingdom, "boon/heartful")
    SubjectFactory(kingdom=kingdom, harm=2)
    RelationFactory(kingdom=kingdom, faction__name="Moths", level=2)
    ClockFactory(campaign=kingdom.campaign, filled=3)
    html = render_to_string("play/print/_kingdom.html", {"paper": kingdom_paper(player, kingdom)})
    for text in ("Treasure 2 of 8", "Heartful", "Bakers", "Harm 2 of 4", "Moths", "+2", "3/4"):
        assert text in html
    assert "href" not in html


@pytest.mark.parametrize(("who", "is_printed"), [("player", True), ("gm", False), ("teammate", False)])
def test_private_notes_print_only_for_her_own_player(request, player, princess, who, is_printed):
    hers = audience.only(player.ref)
    PrivateNote.objects.create(
        campaign=player.campaign, princess=princess, text="A changeling", audience=hers
    )
    html = Browser(request.getfixturevalue(who)).open("print_princess", princess).text
    assert ("A changeling" in html) == is_printed


@pytest.mark.parametrize("secret", ["Secret: plot", "Secret: spy", "7/12"])
def test_a_kingdom_prints_secrets_only_for_a_gm_who_asks(campaign, gm, player, kingdom, secret):
    ClockFactory(campaign=campaign, name="Secret: plot", audience=audience.GMS)
    ClockFactory(campaign=campaign, name_only=True, filled=7, segments=12)
    Trouble.objects.create(campaign=campaign, kingdom=kingdom, name="Secret: spy", audience=audience.GMS)
    assert secret in Browser(gm).open("print_kingdom", kingdom, secrets="").text
    assert secret not in Browser(gm).open("print_kingdom", kingdom).text
    assert secret not in Browser(player).open("print_kingdom", kingdom, secrets="").text


def test_a_crowded_sheet_cuts_summaries_and_keeps_every_name():
    items = [Item(f"Boon {number}", summary=f"{number} " + "word " * 100) for number in range(60)]
    fitted = fit({"boon": items})
    assert fitted.is_shortened
    assert [item.name for item in fitted.sections["boon"]] == [item.name for item in items]
    assert not fit({"boon": items[:3]}).is_shortened


def test_what_is_held_twice_is_printed_once():
    assert fit({"boon": [Item("Vault")] * 2}).sections["boon"] == [Item("Vault", times=2)]


def test_notes_print_whole_with_their_line_breaks(gm, kingdom, princess):
    notes = "She keeps bees.\n\n  - " + "Honey for the queen. " * 40 + "The end."
    for row, page in ((princess, "print_princess"), (kingdom, "print_kingdom")):
        row.notes = notes
        row.save()
        assert f'<span class="typed">{notes}</span>' in Browser(gm).open(page, row).text


def test_notes_that_pass_two_pages_are_cut_and_leave_the_rest_whole():
    notes = {"Terrain": "Cake.", "": "A long story.\n" * 1000}
    fitted = fit({"boon": [Item("Vault", summary="word " * 100)]}, notes)
    terrain, story = fitted.sections["notes"]
    assert (fitted.are_notes_cut, fitted.is_shortened, terrain.summary) == (True, False, "Cake.")
    assert story.summary.count("\n") > 150
    assert story.summary.endswith("A long story.…")
