import pytest

from side_games.tarot.models import Challenge
from side_games.tarot.moves import challenges
from tests.side_games.tarot.factories import CARD, ParticipantFactory
from tests.table import fresh, play


@pytest.fixture(autouse=True)
def tarot_is_on(campaign):
    campaign.side_games = ["tarot"]
    campaign.save()


@pytest.fixture
def wren(campaign, princess):
    return ParticipantFactory(campaign=campaign, princess=princess, name="Wren", swords=2, wands=3, cups=1)


@pytest.fixture
def marquis(campaign, teammate):
    return ParticipantFactory(campaign=campaign, holder=teammate, name="Marquis", swords=2, cups=4)


@pytest.fixture
def solo(player, wren):
    def face(suit, difficulty, card, **options):
        play(player, challenges.face_challenge, wren, suit, difficulty, card=CARD[card], **options)
        return Challenge.objects.latest("pk")

    return face


@pytest.fixture
def contest(player, teammate, wren, marquis):
    def hold(suit, *rounds, **options):
        if not Challenge.objects.filter(result="").exists():
            play(player, challenges.start_contest, wren, marquis, **options)
        challenge = Challenge.objects.latest("pk")
        for hers, his in rounds:
            play(player, challenges.draw_in_contest, challenge, "first", suit, CARD[hers])
            play(teammate, challenges.draw_in_contest, challenge, "second", suit, CARD[his])
        return fresh(challenge)

    return hold
