import factory
from factory.django import DjangoModelFactory

from side_games.tags import models


class BearerFactory(DjangoModelFactory):
    class Meta:
        model = models.Bearer

    kind, name = "challenge", "The Troll"


class _Borne(DjangoModelFactory):
    campaign = factory.SelfAttribute("bearer.campaign")


class TagFactory(_Borne):
    class Meta:
        model = models.Tag

    name = factory.Sequence("knack {}".format)


class StatusFactory(_Borne):
    class Meta:
        model = models.Status

    name, boxes = "tired", 0b10


class LimitFactory(_Borne):
    class Meta:
        model = models.Limit

    name, tier = "charmed", 3


class ThreatFactory(_Borne):
    class Meta:
        model = models.Threat

    name, tier = "bruised", 3


class DeedFactory(_Borne):
    class Meta:
        model = models.Deed

    name, mode, result, power = "A leap", "detailed", "success", 3
