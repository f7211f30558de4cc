import factory

from side_games.tarot.models import Gift, Participant
from side_games.tarot.rules.cards import DECK
from tests.factories import DjangoModelFactory

CARD = {card.name: card.number for card in DECK}


class ParticipantFactory(DjangoModelFactory):
    class Meta:
        model = Participant

    name = factory.Sequence("Guest {}".format)
    is_guest = factory.LazyAttribute(lambda row: row.princess is None)
    princess = None


class GiftFactory(DjangoModelFactory):
    class Meta:
        model = Gift

    campaign = factory.SelfAttribute("participant.campaign")
    kind = "blessing"
    name = "Glass slippers"
