from tests.factories import ClockFactory, PrincessFactory
from tests.journal.writing import write
from tests.table import Browser


def suggested(member, typed):
    return Browser(member).open("suggest_links", q=typed).json()["suggestions"]


def links(member, typed):
    return [each["link"] for each in suggested(member, typed)]


def test_the_campaigns_own_things_come_first_whatever_their_case_and_accents(player):
    write(player, "Odile Váuré")
    assert links(player, "VAU")[:2] == ["Odile Váuré", "Vault"]
    assert len(links(player, "")) == 8


def test_a_shared_name_is_offered_with_its_kind(player, princess):
    write(player, "Wren")
    assert links(player, "wren") == ["Wren", "princess: Wren"]
    assert links(player, "princess: w") == ["princess: Wren"]


def test_a_name_that_no_link_can_hold_is_not_offered(player, kingdom):
    PrincessFactory(kingdom=kingdom, name="Zuzu [the second]")
    assert links(player, "zuzu") == []


def test_secrets_change_nothing_for_a_player(gm, player, princess):
    before = [suggested(player, typed) for typed in ("", "wren", "doom")]
    write(gm, "Wren", secret=True)
    ClockFactory(campaign=gm.campaign, name="Doom", audience="")
    assert [suggested(player, typed) for typed in ("", "wren", "doom")] == before
    assert suggested(gm, "doom")[0] == {"name": "Doom", "kind": "clock", "link": "Doom", "is_secret": True}


def test_a_very_long_or_odd_query_finds_nothing(player):
    assert links(player, "\0" + "x" * 5000) == []
