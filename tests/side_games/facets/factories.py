import factory

from side_games.facets.models import Combatant, Conflict, Exposure, Facet
from tests.factories import DjangoModelFactory


class CombatantFactory(DjangoModelFactory):
    class Meta:
        model = Combatant

    name = "Bandit"
    kind = "mundane"
    weapon = "facets-weapon/broadsword"
    armour = "facets-armour/chainmail"


class ConflictFactory(DjangoModelFactory):
    class Meta:
        model = Conflict

    campaign = factory.SelfAttribute("hero.campaign")


class FacetFactory(DjangoModelFactory):
    class Meta:
        model = Facet

    campaign = factory.SelfAttribute("combatant.campaign")
    name = "Melee"


class ExposureFactory(DjangoModelFactory):
    class Meta:
        model = Exposure

    campaign = factory.SelfAttribute("combatant.campaign")
    rule = "facets-danger/fire"
