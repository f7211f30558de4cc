from campaigns.engine.edits import Edits
from campaigns.gallery.moves import add_picture
from campaigns.journal import moves
from campaigns.models import JournalEntry, Role
from campaigns.notes.moves import save_gm_part
from tests.factories import MemberFactory
from tests.journal.vault.test_importing import VAULT
from tests.journal.vault.zips import answers, bring, exported, preview
from tests.journal.writing import edit, links, write
from tests.pictures import picture
from tests.table import Browser, play


def test_a_journal_comes_back_the_same(gm, player):
    bring(gm, VAULT)
    name = "Zoë O'Hara Jr. 🌸 <b>&</b> @everyone =1+1"
    facts = {
        "epithet": "no",
        "wants": "50%% of: it",
        "tier": 3,
        "tags": ["1.10", "two words"],
        "aliases": ["Z, jr"],
    }
    play(gm, moves.write_entry, name, "person", "```\nopen", gm_text=f"[[{name}]] 5%% ```\n\n```", **facts)
    well = write(player, "Well", f"[[{name}]] ![a](a.png)")
    play(player, add_picture, well, picture(colour="blue"), "A [blue]|one", "IMG.jpg")
    play(player, add_picture, well, picture(), "", "a.png")
    write(player, "Tale", "| [[Well]] | b |\n|-|-|\n\n100%% sure")
    edit(player, well, name="CON")
    write(player, "home", "The players' own.")
    play(player, moves.write_entry, "Aside", "lore", "---\nmood: glad\n---\nA %%b%% c", confirm=True)

    first = exported(gm)
    other = MemberFactory(role=Role.GM)
    bring(other, first)
    assert exported(other) == first
    copies = {each.name: each for each in other.campaign.journalentry_set.all()}
    assert {field: getattr(copies[name], field) for field in facts} == facts
    assert links(other, copies["Tale"]) == [copies["CON"].get_absolute_url()]
    assert (copies["Home"].is_secret, copies["home"].is_secret) == (True, False)
    assert [each.caption for each in copies["CON"].pictures.all()] == ["A [blue]|one", ""]
    assert b"%%\nHe steals.\n%%" in first["Journal/NPCs/Old Tom.md"]


def test_a_players_export_is_the_same_whatever_the_secrets(gm, player):
    tom = write(gm, "Tom", "He lives in [[the lair]].")
    play(gm, add_picture, tom, picture(), "", "tom-the-thief.png")
    before = exported(player)
    play(gm, moves.write_entry, "The lair", "place", secret=True)
    lair = JournalEntry.objects.latest("pk")
    play(gm, add_picture, lair, picture(colour="blue"))
    edit(gm, tom, within=lair.ref, folder="Thieves", properties="role: thief")
    play(gm, save_gm_part, tom, Edits({"text": "He steals."}))
    assert exported(player) == before
    assert list(before) == ["Journal/Tom.md", "Journal/Pictures/Tom/Picture.webp"]


def test_a_gm_can_import_public_notes_in_secret(gm, outsider):
    write(outsider, "Tom")
    page = preview(gm, exported(outsider))
    Browser(gm).send("preview_notes", **answers(page) | {"keep_public": ""})
    assert gm.campaign.journalentry_set.get().is_secret
