import pytest

from side_games.tags.models import Deed, Tag
from side_games.tags.moves import deeds
from side_games.tags.queries.plans import Choices
from tests.side_games.tags.factories import BearerFactory, DeedFactory, StatusFactory, TagFactory
from tests.table import Browser, fresh, play, state_of, told, undo

BLOCK = "tag-action/blocking-or-soaking-an-attack"


def act(member, hero, **data):
    return Browser(member).send("tags_act", hero, **{"mode": "detailed", "faces": "3 4"} | data)


def test_a_roll_burns_one_tag_uses_up_another_and_can_be_undone(gm, player, hero):
    sword = TagFactory(bearer=hero)
    potion = TagFactory(bearer=hero, single_use=True)
    tired = StatusFactory(bearer=hero)
    before = state_of(hero.campaign)
    choices = Choices(helps=(sword.ref, potion.ref), hinders=(tired.ref,), burn=sword.ref)
    entry = play(player, deeds.act, hero, choices, dice=[4, 4])
    assert Deed.objects.values_list("power", "result").get() == (3 + 1 - 2, "success")
    assert list(Tag.objects.values_list("ref", "scratched")) == [(sword.ref, True)]
    assert not entry.may_be_undone_by(player)
    undo(gm, entry)
    assert state_of(hero.campaign) == before


def test_a_mightier_challenge_takes_power_away(player, hero):
    act(player, hero, against=BearerFactory(campaign=hero.campaign, might=2).ref)
    assert Deed.objects.get().power == -6


def test_a_simple_action_rolls_nothing(player, hero):
    act(player, hero, mode="simple", faces="", goal="Open the gate")
    deed = Deed.objects.get()
    assert (deed.dice, deed.result, deed.left.total) == ([], "success", 0)


def test_an_actions_suggestions_appear_in_the_roll_the_spending_and_the_consequences(gm, player, hero):
    tapped = {"mode": "reaction", "rule": BLOCK, "helps": "helpful:braced-2"}
    preview = Browser(player).open("tags_act", hero, preview="", **tapped).text
    assert all(text in preview for text in ("a cracked buckler", "Power +2", "5/12"))
    act(player, hero, faces="44", **tapped)
    assert Deed.objects.get().power == 2
    hers = Browser(player).open("tags").text
    the_gms = Browser(gm).open("tags").text
    assert "Ring the shield" in hers
    assert "(numb-2)" not in hers
    assert "(numb-2)" in the_gms


def test_a_deed_outlives_its_actions_entry(player, hero):
    DeedFactory(bearer=hero, rule="tag-action/gone")
    assert "A leap" in Browser(player).open("tags").text


def test_what_cannot_count_is_refused(player, hero, troll):
    secret = TagFactory(bearer=BearerFactory(campaign=hero.campaign, audience=""))
    own = TagFactory(bearer=hero)
    theirs = TagFactory(bearer=troll)
    for data, message in [
        ({"helps": TagFactory(bearer=hero, scratched=True).ref}, "Choose again"),
        ({"helps": secret.ref}, "Choose again"),
        ({"burn": theirs.ref}, "of her own"),
        ({"helps": own.ref, "hinders": own.ref}, "never both"),
        ({"faces": "7 1"}, "from 1 to 6"),
        ({"faces": "123"}, "needs 2 dice"),
    ]:
        assert message in act(player, hero, **data).text
    assert not Deed.objects.exists()


@pytest.mark.parametrize(("who", "status"), [("player", 422), ("gm", 204)])
def test_real_dice_can_be_turned_off_for_players(request, hero, who, status):
    hero.campaign.real_dice = False
    hero.campaign.save()
    assert act(request.getfixturevalue(who), hero).status_code == status


def test_the_gm_overrules_a_result(gm, hero):
    deed = DeedFactory(bearer=hero, result="failure")
    Browser(gm).send("tags_overrule", deed, result="partial", power=3, granted=1)
    assert fresh(deed).left.total == 4
    assert "Success with consequences" in told(gm)
