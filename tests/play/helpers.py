from play.models import Roll
from play.rolls.queries import plans
from play.rolls.rules.choices import ActionChoices
from tests.factories import SubjectFactory, TraitFactory, give
from tests.table import fresh, play

DOTS = {"flash": 2, "swift": 1, "solid": 3, "supple": 2, "tender": 2, "stylish": 2}


def grant(princess, *keys):
    """Put each entry where it belongs: on her, on her kingdom, or on a subject group of scale 2."""
    for key in keys:
        if key.startswith(("strength", "weakness")):
            type(princess.kingdom).objects.filter(pk=princess.kingdom_id).update(land=3)
            SubjectFactory(kingdom=princess.kingdom, quirks=[key])
        elif key.startswith(("boon", "improvement")):
            give(princess.kingdom, key)
        else:
            rule, _, choice = key.partition(":")
            TraitFactory(princess=princess, rule=rule, choice=choice)
    return fresh(princess)


def offer_ids(princess, *words):
    """Her offers whose labels hold any of these words."""
    princess = fresh(princess)
    return tuple(
        held.offer_id(each)
        for held in plans.roll_sheet(princess, princess.kingdom).modifiers.held
        for each in held.rule.modifiers
        if each.offer and any(word in each.offer for word in words)
    )


def plan(princess, kind="action", action="flash", accept=(), **choices):
    princess = fresh(princess)
    chosen = ActionChoices(action, **{"position": "risky", "offers": offer_ids(princess, *accept), **choices})
    return plans.plan_for(
        princess, princess.kingdom, plans.roll_sheet(princess, princess.kingdom), kind, chosen
    )


def roll(make, princess, dice=None, action="flash", accept=(), **choices):
    """Her player makes the roll, and answers yes to any question."""
    chosen = ActionChoices(action, **{"position": "risky", "offers": offer_ids(princess, *accept), **choices})
    play(princess.holder, make, princess, chosen, dice=dice, confirm=True)
    return Roll.objects.last()
