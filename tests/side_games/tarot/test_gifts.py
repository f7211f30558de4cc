import pytest

from campaigns.engine.refusals import Refused
from side_games.tarot.models import Gift
from side_games.tarot.moves import gifts
from tests.side_games.tarot.factories import GiftFactory
from tests.table import Browser, fresh, play, told


def test_a_blessing_wins_once_per_game_session(solo, campaign, player, wren):
    gift = GiftFactory(participant=wren)
    challenge = solo("cups", 5, "Two of Wands", is_dangerous=True)
    play(player, gifts.use_blessing, gift, challenge)
    assert (fresh(challenge).result, fresh(wren).stars_lost) == ("first", 0)
    with pytest.raises(Refused, match="has been used"):
        play(player, gifts.use_blessing, gift)
    campaign.game_session = 2
    campaign.save()
    play(player, gifts.use_blessing, gift)
    assert fresh(gift).used_in == 2


def test_two_blessings_disrupt_the_contest(contest, player, teammate, wren, marquis):
    challenge = contest("cups")
    play(player, gifts.use_blessing, GiftFactory(participant=wren), challenge)
    play(teammate, gifts.use_blessing, GiftFactory(participant=marquis), challenge)
    assert fresh(challenge).result == "disrupted"


def test_a_curse_must_be_known_to_be_invoked(contest, gm, player, wren, marquis):
    play(gm, gifts.add_gift, marquis, "curse", "Drawn to candles")
    curse = Gift.objects.get()
    challenge = contest("cups")
    browser = Browser(player)
    assert "to candles" not in browser.open("tarot").text + browser.open("search", q="candles").text + told(
        player
    )
    assert browser.send("tarot_interrupt", challenge, curse).status_code == 404
    play(gm, gifts.tell_curse, curse, wren)
    assert browser.send("tarot_interrupt", challenge, curse).status_code == 204
    assert fresh(challenge).result == "first"
