import factory
from factory.django import DjangoModelFactory

from side_games.tags import models


class BearerFactory(DjangoModelFactory):
    class Meta:
        model = models.Bearer

    kind = "challenge"
    name = "The Troll"


class _Borne(DjangoModelFactory):
    campaign = factory.SelfAttribute("bearer.campaign")


class TagFactory(_Borne):
    class Meta:
        model = models.Tag

    name = factory.Sequence("knack {}".format)


class StatusFactory(_Borne):
    class Meta:
        model = models.Status

    name = "tired"
    boxes = 0b10


class LimitFactory(_Borne):
    class Meta:
        model = models.Limit

    name = "charmed"
    tier = 3


class ThreatFactory(_Borne):
    class Meta:
        model = models.Threat

    name = "bruised"
    tier = 3


class DeedFactory(_Borne):
    class Meta:
        model = models.Deed

    name = "A leap"
    mode = "detailed"
    result = "success"
    power = 3
