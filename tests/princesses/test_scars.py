import pytest

from campaigns.engine.refusals import Refused
from catalogue.models import Homebrew
from catalogue.queries import book_of
from princesses.moves import tracks
from princesses.moves.retirement import retire, take_scar
from princesses.queries import cards, must_retire
from tests.factories import PrincessFactory, TraitFactory, give
from tests.table import fresh, play, question, state_of, undo


def scarred(kingdom, player, scars, began_with_one=False, **values):
    her = PrincessFactory(kingdom=kingdom, holder=player, **values)
    TraitFactory.create_batch(scars, princess=her, rule="scar/shy")
    if began_with_one:
        TraitFactory(princess=her, rule="scar/proud", from_the_start=True)
    return her


def best_friend_of(princess, **values):
    friend = PrincessFactory(kingdom=princess.kingdom, name="Isolde", **values)
    TraitFactory(princess=friend, rule="ability/my-very-best-friend", choice=princess.ref)
    return friend


@pytest.mark.parametrize(
    ("began_with_one", "boons", "last"),
    [(False, (), 4), (True, (), 5), (False, ("boon/hurtful",), 5), (True, ("boon/hurtful",), 6)],
)
def test_which_scar_retires_her(player, kingdom, began_with_one, boons, last):
    her = scarred(give(kingdom, *boons), player, last - 1, began_with_one, scars_owed=1)
    assert not must_retire(her)
    play(player, take_scar, her, "scar/guilty")
    assert must_retire(fresh(her))


@pytest.mark.parametrize(("scars", "owed", "is_last"), [(2, 0, False), (3, 0, True), (2, 1, True)])
def test_the_warning_says_when_the_scar_would_retire_her(player, kingdom, scars, owed, is_last):
    her = scarred(kingdom, player, scars, stress=9, scars_owed=owed)
    assert ("retire" in question(player, tracks.nudge_track, her, "stress", 1)) == is_last


@pytest.mark.parametrize("is_on", [False, True])
def test_the_house_rule_rewards_a_scar(player, kingdom, campaign, is_on):
    campaign.scars_reward = is_on
    campaign.save()
    play(player, take_scar, scarred(kingdom, player, 0, scars_owed=1), "scar/shy")
    assert (fresh(kingdom).standing - kingdom.standing, fresh(kingdom).xp) == (is_on, is_on)


@pytest.mark.parametrize(("path", "standing", "contacts"), [("stays", 0, []), ("leaves", 6, ["Wren"])])
def test_retiring_and_undoing_it(gm, player, kingdom, path, standing, contacts):
    her = scarred(kingdom, player, 4)
    before = state_of(gm.campaign)
    entry = play(player, retire, her, path)
    assert fresh(kingdom).standing - kingdom.standing == standing
    assert kingdom.relations.get(faction__rule="faction/scarred-hearts").level == 1
    assert [str(each) for each in kingdom.relations.filter(faction__kind="person")] == contacts
    assert cards(gm, kingdom) == []
    undo(gm, entry)
    assert state_of(gm.campaign) == before


def test_only_a_gm_retires_her_early(gm, player, princess):
    with pytest.raises(Refused):
        play(player, retire, princess, "leaves")
    play(gm, retire, princess, "leaves", confirm=True)
    assert fresh(princess).retirement == "leaves"


def test_her_very_best_friend_feels_her_scar_and_nobody_elses(player, kingdom):
    her, other = (scarred(kingdom, player, 0, scars_owed=1) for _ in range(2))
    friend = best_friend_of(her)
    for each in (her, other):
        play(player, take_scar, each, "scar/shy")
    assert (fresh(friend).stress, fresh(friend).heart_xp) == (2, 2)


def test_retirement_replaces_what_the_friend_takes_for_the_last_scar(player, kingdom):
    her = scarred(kingdom, player, 3, scars_owed=1)
    friend = best_friend_of(her)
    play(player, take_scar, her, "scar/guilty")
    play(player, retire, her, "stays")
    assert (fresh(friend).stress, fresh(friend).heart_xp, fresh(friend).heart_advances) == (4, 0, 1)


def test_a_scar_that_would_scar_her_friend_warns_first(player, kingdom):
    her = scarred(kingdom, player, 0, scars_owed=1)
    best_friend_of(her, stress=8)
    assert "give Isolde a heart scar" in question(player, take_scar, her, "scar/shy")


def test_a_kingdoms_entry_fires_once_however_many_princesses_it_has(player, kingdom, campaign):
    modifiers = [{"target": t, "amount": 1, "when": ["scarred"]} for t in ("treasure_now", "heart_xp_now")]
    Homebrew.objects.create(
        campaign=campaign, kind="boon", slug="vigil", name="Vigil", summary="All rally.", modifiers=modifiers
    )
    assert book_of(fresh(campaign))["boon/vigil"].modifiers
    party = [scarred(give(kingdom, "boon/vigil"), player, 0, scars_owed=1), scarred(kingdom, player, 0)]
    play(player, take_scar, party[0], "scar/shy")
    assert fresh(kingdom).treasure - kingdom.treasure == 1
    assert [fresh(each).heart_xp for each in party] == [1, 1]
