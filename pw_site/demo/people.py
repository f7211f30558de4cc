"""The demo's people and places, and the ties between them."""

from typing import Any

from campaigns.engine.edits import Edits
from campaigns.gallery.moves import add_picture
from campaigns.journal.moves import edit_entry, write_entry
from campaigns.models import JournalEntry
from campaigns.search_items import key_of
from campaigns.world.ties.moves import add_tie
from play.people.moves import make_contact
from pw_site.demo.portraits import Looks, portrait
from pw_site.demo.table import DemoTable

ORCHARDS = "The Lantern Orchards"


def _write(table: DemoTable, name: str, kind: str, text: str, **facts: Any) -> JournalEntry:
    table.play(write_entry, name, kind, text, **facts)
    return table.campaign.journalentry_set.get(name=name)


def add(table: DemoTable) -> None:
    entries = table.campaign.journalentry_set
    traders = table.campaign.faction_set.get(rule="faction/noble-traders")

    orchards = _write(
        table, ORCHARDS, "place", "Row on row of [[Lantern trees]], down to the border shields."
    )
    lighthouse = entries.get(name="The Leaning Lighthouse")
    table.play(edit_entry, lighthouse, Edits({"within": orchards.ref, "tags": ["home"]}))
    _write(table, "The ninth landing", "place", "It is swept daily. Nobody sweeps it.", within=lighthouse.ref)

    odile = entries.get(name="Odile Fauré")
    facts = {"epithet": "Keeper of bees and keys", "wants": "To be asked nothing about the old days"}
    table.play(
        edit_entry, odile, Edits(facts | {"within": lighthouse.ref, "tier": 1, "tags": ["home", "bees"]})
    )
    table.play(add_picture, odile, portrait(Looks("#cfe3c0", "#8d5a3c", "#e9e2d8", "#5d7f4b", "hat")))
    table.play(make_contact, odile, table.kingdom, 1)

    auditor = _write(
        table,
        "A very polite auditor",
        "person",
        "She brings her own cup, and counts the spoons as she leaves.",
        epithet="Second Under-Counter of the Noble Traders",
        wants="Every lantern weighed, stamped and taxed",
        tier=2,
        faction=traders.ref,
        tags=["trouble"],
    )
    table.play(
        add_picture, auditor, portrait(Looks("#c9dcec", "#f1cfb4", "#7a3b2e", "#2f4a73", "spectacles"))
    )
    moth_queen = _write(
        table,
        "The moth queen",
        "person",
        "She has eaten one moon already, and says that it was mostly rind.",
        epithet="Dusk Princess of Small Wings",
        wants="A light that never goes out",
        tier=1,
        within=orchards.ref,
        tags=["trouble"],
        gm_text="Secret: she is afraid of the dark.\n\nSecret: [[Odile Fauré]] raised her from a cocoon.",
    )
    table.play(
        add_picture, moth_queen, portrait(Looks("#4a3768", "#e8d5e6", "#b9a7d6", "#2b1d44", "feelers"))
    )
    root = _write(
        table, "Secret: the Root Duchess", "person", "She lives under the well.", tier=3, secret=True
    )

    wren, isolde, marzipan, bramble = table.princesses
    for source, words, target in [
        (wren, "has sworn to stop", moth_queen),
        (wren, "is oldest friends with", isolde),
        (isolde, "owes a report to", auditor),
        (marzipan, "sells fudge to", traders),
        (marzipan, "borrows hats from", odile),
        (odile, "is teaching", bramble),
        (bramble, "worries about", wren),
    ]:
        table.play(add_tie, key_of(source), words, key_of(target))
    table.play(add_tie, key_of(odile), "Secret: once raised", key_of(moth_queen), secret=True)
    table.play(add_tie, key_of(root), "is calling to", key_of(wren))
