from datetime import timedelta

import factory
from django.utils import timezone
from factory.django import DjangoModelFactory

from campaigns.models import GameDate


def evening_in(days):
    return timezone.now().replace(hour=19, minute=0, second=0, microsecond=0) + timedelta(days=days)


class GameDateFactory(DjangoModelFactory):
    class Meta:
        model = GameDate

    state = "set"
    starts_at = factory.LazyFunction(lambda: evening_in(7))
