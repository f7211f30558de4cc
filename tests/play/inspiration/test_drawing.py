import html
import re

from campaigns.journal.moves import write_entry
from factions.rules import WAR
from play.inspiration.kinds import KINDS
from play.models import Trouble
from tests.catalogue.forms import sent_by
from tests.factories import RelationFactory
from tests.play.inspiration.drawer import brew, draw
from tests.table import Browser, play, state_of, told


def parts(drawn):
    return {name: words for name, words in drawn.items() if name.startswith("part-")}


def test_everything_can_be_drawn_in_an_empty_campaign_and_changes_nothing(gm):
    before = state_of(gm.campaign)
    browser = Browser(gm)
    for kind in KINDS.values():
        drawn = parts(draw(browser, kind.slug))
        assert len(drawn) == len(kind.parts)
        assert all(words and words != "Something" and "{" not in words for words in drawn.values())
    assert state_of(gm.campaign) == before
    assert not gm.campaign.entry_set.exists()


def test_one_part_is_drawn_again_while_the_others_stay(gm, kingdom):
    browser = Browser(gm)
    first = draw(browser, "princess")
    for slug in ("title", "tier"):
        second = draw(browser, **first, again=slug)
        assert [name for name in parts(first) if first[name] != second[name]] == [f"part-{slug}"]


def test_it_avoids_what_the_campaign_holds_and_what_it_has_just_shown(gm):
    brew(gm.campaign, "inspire-names", "Ada", "Bea", "Cleo", "Dot")
    play(gm, write_entry, "ADA", "person")
    browser = Browser(gm)
    drawn = draw(browser, "princess")
    names = [drawn["part-name"]]
    for _ in range(3):
        drawn = draw(browser, "princess", seen=drawn["seen"])
        names.append(drawn["part-name"])
    assert sorted(names[:3]) == ["Bea", "Cleo", "Dot"]
    assert names[3] == names[0]


def test_draws_use_the_campaigns_own_factions_princesses_and_troubles(gm, kingdom, princess):
    RelationFactory(kingdom=kingdom, bond="patron", faction__name="Noble Traders")
    RelationFactory(kingdom=kingdom, bond="opposed", faction__name="Nowhere")
    RelationFactory(kingdom=kingdom, level=WAR, faction__name="Hunter Guild")
    Trouble.objects.create(campaign=gm.campaign, kingdom=kingdom, name="Monster Lair", text="Oh.")
    brew(gm.campaign, "inspire-bargains", "{the patron}, {the rival}, {the enemy}, {a princess}, {a trouble}")
    assert draw(Browser(gm), "bargain")["part-bargain"] == (
        "The Noble Traders, Nowhere, the Hunter Guild, Wren, the “Monster Lair” business"
    )


def test_only_a_part_that_stays_with_the_gms_names_a_secret(gm):
    play(gm, write_entry, "Moth", "person", secret=True)
    brew(gm.campaign, "inspire-rumours", "Ask {a person}")
    brew(gm.campaign, "inspire-truths", "Ask {a person}")
    drawn = draw(Browser(gm), "rumour")
    assert drawn["part-truth"] == "Ask Moth"
    assert "Moth" not in drawn["part-rumour"]


def test_a_retired_table_is_explained(gm):
    brew(gm.campaign, "inspire-looks", "Tall", retired=True)
    assert "inspire-looks is missing or retired" in Browser(gm).open("inspire", what="princess").text


def test_a_part_that_could_not_be_kept_is_drawn_anew(gm):
    drawn = draw(
        Browser(gm), "princess", **{"part-tier": "lots", "part-name": "x" * 121, "part-look": "Tall"}
    )
    assert drawn["part-tier"].isdigit()
    assert len(drawn["part-name"]) < 20
    assert drawn["part-look"] == "Tall"


def test_a_bargain_and_a_harm_open_their_forms_filled_in(gm, princess):
    brew(gm.campaign, "inspire-bargains", "Tea & sympathy")
    brew(gm.campaign, "inspire-severe-harm", "Entirely a Newt")
    browser = Browser(gm)

    def last_form(what):
        links = re.findall(r'href="([^"]*text=[^"]*)"', browser.open("inspire", what=what).text)
        return browser.get(html.unescape(links[-1])).context["form"]

    assert last_form("bargain").initial == {"princess": princess.ref, "text": "Tea & sympathy"}
    assert last_form("harm").initial == {"kind": "harm", "level": "3", "text": "Entirely a Newt"}


def test_roll_on_a_table_fills_references_and_names_no_secret(gm, player, kingdom):
    play(gm, write_entry, "Moth", "person", secret=True)
    play(gm, write_entry, "The miller", "person")
    brew(gm.campaign, "gifts", "owl")
    brew(gm.campaign, "visits", "{a person} and {a person} bring a {table/gifts} to {the kingdom}")
    assert Browser(gm).send("roll_table", table="table/visits").status_code == 204
    assert "The miller and the miller bring an owl to Lanternfall" in told(player)


def test_the_reference_links_a_reference_and_search_leaves_the_tables_out(gm):
    brew(gm.campaign, "visits", "Meet {table/inspire-names}, of {the rival}.")
    browser = Browser(gm)
    names = browser.url("rule", "table", "inspire-names")
    link = f'<a class="rule" href="{names}" data-aside>Princess names</a>'
    assert f"Meet {link}, of <em>‹the rival›</em>." in browser.open("rule", "table", "visits").text
    assert "inspire-names" not in browser.open("search", q="Marzipan").text
    assert "inspire-names" in browser.open("rules", q="princess names").text


def test_a_consequence_follows_from_her_roll_if_that_went_wrong(gm, princess):
    browser = Browser(gm)
    for face, follows in (("6", False), ("4", True)):
        form = sent_by(browser.open("roll", princess, "action", action="sneaky").text, "form.form")
        assert browser.send("roll", princess, "action", **form | {"faces": f"6 {face}"}).status_code == 204
        link = f"roll={princess.rolls.latest('pk').ref}"
        assert (link in browser.open("inspire", what="consequence").text) == follows
