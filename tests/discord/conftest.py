import httpx
import pytest

from play.rolls.moves.dice import Faces
from play.rolls.moves.rolls import roll_fortune
from play.rolls.rules.choices import FortuneChoices
from pw_site.discord import delivery, moves
from pw_site.discord.address import Address
from pw_site.discord.models import Webhook
from tests.discord.mock import NUMBER, TOKEN, mock_discord
from tests.table import play


@pytest.fixture
def discord(settings):
    with mock_discord() as mock:
        settings.DISCORD_ORIGIN = mock.origin
        yield mock


def connect(gm, *posts, number=NUMBER):
    play(gm, moves.connect_discord, Address(number, TOKEN), list(posts))


def fortune(member, question, **choices):
    return play(member, roll_fortune, FortuneChoices(2, question, **choices), Faces((3, 6), False))


def send():
    with httpx.HTTPTransport(verify=False) as transport:
        for hook in Webhook.objects.all():
            delivery.deliver(hook.pk, transport)


@pytest.fixture
def connected(gm, discord):
    """Connects the campaign, and forgets the greeting."""

    def posting(*posts):
        connect(gm, *posts)
        send()
        del discord.posted[0], discord.paths[0]

    return posting
