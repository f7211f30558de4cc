import pytest

from tests.play.evening import words
from tests.play.rolls.pages import Dialog
from tests.table import fresh


@pytest.fixture
def town(host):
    return host.write("Wick", "place")


@pytest.fixture
def mill(host, town):
    return host.write("The mill", "place", within=town.ref)


def go_to(host, place):
    return host.insist(
        "set_scene", host.kingdom, **host.form("set_scene", host.kingdom) | {"place": place.ref}
    )


def test_a_place_lists_who_lives_in_it_and_in_its_parts(host, guest, town, mill):
    host.write("The miller", within=mill.ref)
    host.write("The thief", within=mill.ref, secret="on")

    page = guest.reads("journal_entry", town)

    assert "The miller in The mill" in page
    assert "thief" not in page
    assert "Journal › Wick The mill" in guest.reads("journal_entry", mill)


def test_a_place_cannot_be_inside_itself_even_by_an_undo(host, town, mill):
    assert "inside Wick" in host.refused("edit_journal_entry", town, **host.as_edited(town, within=mill.ref))

    moving_out = host.edit(mill, within="")
    host.edit(town, within=mill.ref)

    assert "cannot be inside itself" in host.refused("undo", moving_out)


def test_a_secret_home_is_not_shown_told_or_lost_by_a_players_edit(host, guest):
    lair = host.write("The lair", "place", secret="on")
    person = host.write("Vesper")
    form_before = guest.form("edit_journal_entry", person)["versions"]

    moving_in = host.edit(person, within=lair.ref)

    assert moving_in.audience == ""
    assert set(moving_in.news["topics"].values()) == {""}
    assert guest.form("edit_journal_entry", person)["versions"] == form_before
    assert "lair" not in guest.reads("journal_entry", person)
    guest.edit(person, wants="Jam")
    assert fresh(person).within == lair.ref


def test_players_hear_when_she_leaves_a_home_that_they_know(host, town):
    lair = host.write("The lair", "place", secret="on")
    person = host.write("Vesper", within=town.ref)

    assert host.edit(person, within=lair.ref).news["topics"]["journal"] == "*"


def test_a_place_keeps_the_rolls_that_were_made_there(host, guest, princess, town, mill):
    host.begin()
    go_to(host, mill)
    Dialog(guest.member, "roll", princess, "action").submit(
        dice=(6, 6), action="flash", goal="Stop the wheel"
    )
    host.do("end_scene", host.kingdom)
    Dialog(guest.member, "roll", princess, "action").submit(dice=(6, 6), action="flash", goal="Walk home")
    guest.do("talk", text="I miss [[the mill]].")

    assert "Stop the wheel" in guest.reads("journal_entry", town)
    page = guest.reads("journal_entry", mill)
    assert "Stop the wheel" in page
    assert "I miss" in page
    assert "Walk home" not in page


def test_going_to_a_secret_place_reveals_it_after_a_question(host, guest):
    lair = host.write("The lair", "place", gm_text="A trapdoor.", secret="on")
    sent = host.form("set_scene", host.kingdom) | {"place": lair.ref}
    assert "Going there reveals it" in host.asked("set_scene", host.kingdom, **sent)

    go_to(host, lair)

    assert "at The lair" in words(guest.table())
    assert "trapdoor" not in guest.reads("journal_entry", lair)


@pytest.mark.parametrize("typed", ["bees, Old Days", "#bees #Old Days", " bees;Old  Days,, BEES "])
def test_tags_are_read_as_people_type_them_and_filter_the_journal(guest, typed):
    assert guest.write("Honey", "lore", tags=typed).tags == ["bees", "Old Days"]
    guest.write("Jam", "lore")

    page = guest.reads("journal", tag="old days")

    assert "Honey" in page
    assert "Jam" not in page


def test_a_secret_entrys_tags_are_not_counted(host, guest):
    host.write("Honey", "lore", tags="bees")
    host.write("Wasps", "lore", tags="bees, stings", secret="on")

    assert "All bees 1 Lore" in guest.reads("journal")


def test_too_many_tags_are_refused_at_the_field(guest):
    tags = ", ".join(f"tag {number}" for number in range(31))

    assert "at most 30 tags" in guest.refused("new_journal_entry", name="Honey", kind="lore", tags=tags)


@pytest.mark.parametrize("sought", ["dusk", "moon", "trouble"])
def test_search_finds_a_person_by_her_title_her_want_and_her_tags(guest, sought):
    guest.write("Vesper", epithet="Dusk Princess", wants="A moon", tags="trouble")

    assert "Vesper" in guest.reads("search", q=sought)
