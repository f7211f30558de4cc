"""One person, in all the parts that she plays."""

import pytest

from campaigns.models import Entry, JournalEntry
from campaigns.search_items import key_of
from factions.models import Faction
from play.models import Prop, Scene
from tests import factories
from tests.play.evening import words
from tests.table import fresh, told


@pytest.fixture
def villain(host):
    return host.write("Vesper", tier=3, scale=1, text="Tall.", gm_text="She wears a wig.", secret="on")


def face(host, person):
    host.begin()
    host.do("add_prop", host.affair, "threat", person=person.ref)
    host.do("reveal_prop", Prop.objects.get())


def test_her_page_shows_her_title_want_tier_faction_and_home(host, guest, kingdom):
    faction = factories.RelationFactory(kingdom=kingdom, faction__name="The Spoons").faction
    mill = host.write("The mill", "place")
    facts = {"epithet": "Dusk Princess", "wants": "A moon", "tier": 2, "scale": 1}
    person = host.write("Vesper", faction=faction.ref, within=mill.ref, **facts)

    page = guest.reads("journal_entry", person)

    assert "Vesper Dusk Princess" in page
    assert "Wants A moon Tier 2, with scale 1 Faction The Spoons Home The mill" in page


def test_a_form_from_before_people_had_facts_leaves_them_alone(host):
    person = host.write("Vesper", wants="A moon", tier=2, tags="trouble")

    host.do("edit_journal_entry", person, name="Vesper", kind="person", text="Tall.")

    person = fresh(person)
    assert (person.text, person.wants, person.tier, person.tags) == ("Tall.", "A moon", 2, ["trouble"])


def test_a_player_cannot_change_her_tier(host, guest):
    person = host.write("Vesper", tier=3)

    guest.edit(person, tier=0, wants="Jam")

    assert (fresh(person).tier, fresh(person).wants) == (3, "Jam")


def test_facing_a_secret_person_gives_away_only_her_name_and_numbers(host, guest, villain):
    face(host, villain)

    scene = Scene.objects.get()
    assert (scene.threat, scene.their_tier, scene.scale) == ("Vesper", 3, -1)
    assert "Vesper Tier 3" in words(guest.table())
    assert villain.ref not in guest.table().text
    assert guest.open("journal_entry", villain).status_code == 404


def test_what_changes_in_secret_reaches_the_table_only_with_her_reveal(host, guest, villain):
    face(host, villain)

    host.edit(villain, name="Vespertine")
    assert "Vespertine" not in guest.table().text + guest.open("search", q="Vesp").text

    host.do("reveal_journal_entry", villain)
    assert "Vespertine Tier 3" in words(guest.table())
    assert villain.get_absolute_url() in guest.table().text
    assert "wig" not in guest.open("journal_entry", villain).text


def test_a_threat_follows_her_tier_into_the_scene_and_the_rewards(host):
    person = host.write("Vesper", tier=1)
    face(host, person)

    host.edit(person, tier=4)

    assert Scene.objects.get().their_tier == 4
    assert host.form("end_affair", host.affair)["threat_tier"] == ["4"]


def test_a_players_rename_of_a_hidden_threat_stays_hers_to_undo(host, guest):
    person = guest.write("Vesper")
    host.begin()
    host.do("make_threat", person, affair=host.affair.ref)

    renaming = guest.edit(person, name="Vespertine")

    assert "Vespertine threat" in words(host.table())
    assert "A threat in" not in guest.reads("journal_entry", person)
    guest.do("undo", renaming)


def test_a_contact_is_revealed_first_and_follows_her_name(host, guest, kingdom, villain):
    assert "reveals Vesper" in host.asked("make_contact", villain, kingdom=kingdom.ref, level=-1)
    host.insist("make_contact", villain, kingdom=kingdom.ref, level=-1)

    host.edit(villain, name="Vespertine")

    assert "Vespertine" in guest.reads("factions")
    assert "Vesper " not in guest.reads("factions")
    assert "relations −1" in guest.reads("journal_entry", villain)


def test_her_reveal_cannot_be_undone_alone_once_she_is_a_contact(host, kingdom, villain):
    revealing = host.do("reveal_journal_entry", villain)
    host.do("make_contact", villain, kingdom=kingdom.ref)

    assert "Undo these too?" in host.asked("undo", revealing)


@pytest.mark.parametrize("leaving", ["hide_journal_entry", "remove_journal_entry"])
def test_a_contact_stays_on_the_board_when_her_entry_leaves(host, guest, kingdom, leaving):
    person = host.write("Vesper", tier=2)
    host.do("make_contact", person, kingdom=kingdom.ref)

    host.insist(leaving, person)

    contact = Faction.objects.get(kind="person")
    assert (contact.name, contact.tier, contact.person) == ("Vesper", 2, None)
    assert person.ref not in guest.open("factions").text


def test_an_entry_a_threat_and_a_contact_become_one_person(host, guest, kingdom, princess):
    person = host.write("Vesper", text="Tall.")
    twin = host.write("Lady Vesper", "lore", text="Hums.", tags="trouble", gm_text="A wig.")
    gossip = guest.write("Gossip", "lore", text="Of [[Lady Vesper]].")
    host.begin()
    host.do("add_prop", host.affair, "threat", name="vesper", tier=2)
    host.do("reveal_prop", Prop.objects.get())
    contact = factories.RelationFactory(kingdom=kingdom, faction__name="V.", faction__kind="person").faction
    guest.do("add_tie", source=key_of(princess), words="owes", target=key_of(contact))

    for other in (twin, Prop.objects.get(), contact):
        host.insist("join_person", person, other=other.ref)

    page = guest.reads("journal_entry", person)
    assert "Tier 2 Tall. Hums. trouble" in page
    assert "A threat in Moths" in page
    assert f"A contact of {kingdom.name}" in page
    assert f"{princess.name} owes Vesper" in page
    assert "A wig." in host.reads("journal_entry", person)
    assert person.get_absolute_url() in guest.open("journal_entry", gossip).text
    assert not JournalEntry.objects.filter(pk=twin.pk).exists()


def test_joining_a_secret_entry_to_a_public_one_reveals_nothing(host, guest, princess, villain):
    baker = host.write("The baker", text="Floury.")
    host.do("add_tie", source=key_of(villain), words="stalks", target=key_of(princess))

    joining = host.insist("join_person", villain, other=baker.ref)

    seen = guest.reads("journal_entry", baker) + guest.reads("ties") + told(guest.member)
    assert not any(secret in seen for secret in ("Vesper", "Tall", "wig", "stalks", "Tier 3"))
    assert "She is also Vesper." in host.reads("journal_entry", baker)
    assert "The baker stalks" in host.reads("ties")

    host.do("undo", joining)
    assert "She wears a wig." in host.reads("journal_entry", villain)
    assert Entry.objects.last().audience == ""


def test_a_contact_who_comes_back_with_her_kingdom_does_not_name_a_secret_person(host, guest, kingdom):
    person = host.write("Vesper")
    host.do("make_contact", person, kingdom=kingdom.ref)
    deleting = host.insist("delete_kingdom", kingdom)
    host.do("hide_journal_entry", person)
    host.edit(person, name="The Dusk Queen")

    host.insist("undo", deleting)

    assert "Vesper" in guest.reads("factions")
    assert "Dusk" not in guest.reads("factions") + guest.reads("faction", Faction.objects.get(kind="person"))


def test_no_undo_brings_words_that_were_written_in_secret_into_the_open(host, villain):
    rewording = host.edit(villain, text="Short.")
    host.do("reveal_journal_entry", villain)
    assert "Revealed in the journal" in host.asked("undo", rewording)

    hiding = host.do("hide_journal_entry", villain)
    host.edit(villain, wants="The crown")
    assert "is edited" in host.asked("undo", hiding)


def test_a_join_keeps_the_facts_that_it_sets_aside_and_one_of_two_like_ties(host, princess):
    baker = host.write("The baker", epithet="Floury", wants="Yeast")
    duchess = host.write("The duchess", epithet="Grand", wants="Yeast")
    for person in (baker, duchess):
        host.do("add_tie", source=key_of(person), words="owes", target=key_of(princess))

    host.insist("join_person", baker, other=duchess.ref)

    page = host.reads("journal_entry", baker)
    assert "As The duchess: Title: Grand Reveal" in page
    assert page.count("The baker owes") == 1


def test_a_hidden_threat_keeps_her_tier_when_a_player_removes_her_entry(host, guest):
    person = guest.write("Vesper")
    host.begin()
    host.do("make_threat", person, affair=host.affair.ref)
    host.edit(person, tier=4)

    guest.insist("remove_journal_entry", person)

    assert "Vesper threat · Tier 4" in words(host.table())


def test_a_contact_who_was_hidden_is_found_again(host, kingdom):
    person = host.write("Vesper")
    host.do("make_contact", person, kingdom=kingdom.ref)
    host.insist("hide_journal_entry", person)

    host.insist("make_contact", person, kingdom=kingdom.ref)

    assert Faction.objects.get(kind="person").person == person


def test_a_player_cannot_turn_a_contact_into_a_place(host, guest, kingdom):
    person = host.write("Vesper")
    host.do("make_contact", person, kingdom=kingdom.ref)

    assert "only a GM" in guest.refused("edit_journal_entry", person, **guest.as_edited(person, kind="place"))


def test_facing_a_disguised_threat_again_asks_before_it_unmasks_her(host, villain):
    face(host, villain)
    host.edit(villain, name="The Dusk Queen")

    assert "know her as Vesper" in host.asked("reveal_prop", Prop.objects.get())
