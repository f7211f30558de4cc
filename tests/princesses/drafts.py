import factory

from princesses.models import PrincessDraft


class DraftFactory(factory.django.DjangoModelFactory):
    """A knight with every step taken."""

    class Meta:
        model = PrincessDraft

    campaign = factory.SelfAttribute("holder.campaign")
    court = "court/knight"
    name = "Wren"
    specialty = "Lanterns"
    weapon = "A pole"
    indulgence = "Swims"
    free_dots = ["lofty", "lofty", "solid", "foxy"]
    ability = "ability/mighty"
