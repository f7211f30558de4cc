from django import forms

from campaigns.engine.edits import version_of
from campaigns.forms.base import (
    Chips,
    EditForm,
    Either,
    MoveForm,
    Number,
    RowField,
    TickChips,
    offer,
    offer_rows,
)
from campaigns.rules.clocks import FEWEST_SEGMENTS, MOST_SEGMENTS
from campaigns.web.guard import Request
from catalogue.rules.targets import Target
from factions.queries import dealings
from kingdoms.queries.kingdoms import kingdom_modifiers
from play.affairs.queries import clocks_of, hidden_stakes, worst_threat
from play.aftermath.moves.troubles import SURGE_COSTS, WAYS
from play.aftermath.rules import STEPPER, WILDS
from play.free_time.forms.chores import happened_field
from play.models import Affair, Prop, Trouble
from play.rolls.forms.base import chips, faces_field
from play.rolls.queries.plans import scene_of


def _outcome() -> forms.Field:
    return Either("Success", "Failure", label="Outcome", initial=True)


def _threat() -> forms.Field:
    return Number(0, 20, blank=None, label="The threat's Tier", help_text="Leave it empty if there was none.")


def _wilds() -> forms.Field:
    choices = [
        (name, f"{label} (+{chaos} Chaos)" if chaos else label) for name, (label, chaos) in WILDS.items()
    ]
    return forms.ChoiceField(label="The wild lands", choices=choices)


def _adjustment(label: str) -> forms.Field:
    return Number(-20, 20, label=f"Add to {label}", help_text="Below zero takes away.")


def _with_its_worth(prop: Prop) -> str:
    worth = f"Tier {prop.as_now.tier}" if prop.is_threat else f"{prop.treasure} Treasure"
    return f"{prop.as_now.name} ({worth})"


class EndAffairForm(MoveForm):
    succeeded = _outcome()
    threat_tier = _threat()
    wilds = _wilds()

    def __init__(self, request: Request, affair: Affair) -> None:
        scene = scene_of(affair.kingdom_id)
        worst = worst_threat(affair)
        known = {
            "threat_tier": scene.their_tier if worst is None else worst,
            "wilds": "quiet" if scene.in_the_wilds else "none",
        }
        super().__init__(request, initial=known)
        hidden = [(prop.ref, _with_its_worth(prop)) for prop in hidden_stakes(affair)]
        if hidden:
            self.fields["counted"] = forms.MultipleChoiceField(
                label="Still hidden: reveal and count", choices=hidden, required=False, widget=TickChips
            )
        clocks = ", ".join(clock.name for clock in clocks_of(affair))
        if clocks:
            self.fields["puts_clocks_away"] = forms.BooleanField(
                label=f"Put its clocks away: {clocks}", initial=True, required=False
            )


class RewardsForm(EditForm):
    succeeded = _outcome()
    threat_tier = _threat()
    standing_adjustment = _adjustment("Standing")
    treasure_found = Number(-99, label="Treasure found or paid")
    valuables_sold = Number(label="Valuables sold for")


class ChaosForm(EditForm):
    wilds = _wilds()
    surges = Number(label="Local surges")
    wild_dice = Number(label="Wild dice still to count")
    chaos_adjustment = _adjustment("Chaos")

    def __init__(self, request: Request, affair: Affair) -> None:
        super().__init__(request, affair)
        # These two are the scene's fields, not the affair's.
        scene = scene_of(affair.kingdom_id)
        for name in ("surges", "wild_dice"):
            self.initial[name] = getattr(scene, name)
            self.initial["versions"] += f" {name}:{version_of(self.initial[name])}"


class ComplicationsForm(EditForm):
    complication_adds_chaos = forms.BooleanField(label="Add Chaos to the die", required=False)
    complication_is_later = forms.BooleanField(label="Save it for later", required=False)
    complication_adjustment = _adjustment("the roll")


class FreeTimeEndForm(EditForm):
    closing_chaos_adjustment = _adjustment("Chaos")


ADJUSTMENTS: dict[str, type[EditForm]] = {
    "rewards": RewardsForm,
    "chaos": ChaosForm,
    "complications": ComplicationsForm,
    "free-time": FreeTimeEndForm,
}


class StepForm(MoveForm):
    step = forms.ChoiceField(choices=[(step, step) for step in (*STEPPER, "play", "done")])


class ComplicationRollForm(MoveForm):
    adds_chaos = forms.BooleanField(label="Add Chaos to the die", required=False)
    is_secret = forms.BooleanField(label="Roll it in secret", required=False)
    is_later = forms.BooleanField(label="Save it for later", required=False)
    faces = faces_field()


class ShareForm(MoveForm):
    kingdom = RowField()

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        offer_rows(self, "kingdom", self.viewer.campaign.kingdom_set.all())


class TroubleForm(MoveForm):
    way = forms.ChoiceField(label="It is", initial="settled", widget=Chips)
    happened = happened_field()
    subject = RowField(label="Subjects", required=False)
    segments = Number(FEWEST_SEGMENTS, MOST_SEGMENTS, blank=4, initial=4)
    treasure = Number(label="Treasure lost")
    standing = Number(0, 12, label="Standing lost")
    snub = chips(
        "Someone is let down",
        [("", "No"), ("standing", "Their Tier in Standing"), ("relations", "Relations −1")],
    )
    relation = RowField(label="Who", required=False)

    def __init__(self, request: Request, trouble: Trouble) -> None:
        snub = "standing" if trouble.effect == "favour" else ""
        super().__init__(request, initial={"snub": snub})
        kingdom = trouble.kingdom
        ways = dict(WAYS)
        price = kingdom_modifiers(kingdom).sum(Target.COMPLICATION_PRICE).total
        if price and trouble.is_complication:
            ways["bought"] += f", for {price} Standing"
        else:
            del ways["bought"]
        offer(self, "way", ways.items())
        offer_rows(self, "subject", kingdom.subjects.all())
        offer_rows(self, "relation", dealings(kingdom))


class SurgeForm(MoveForm):
    cost = chips(
        "It costs",
        [
            ("", "Roll for it"),
            *((stat, label) for stat, (label, _) in SURGE_COSTS.items()),
            ("relations", "Relations −1"),
        ],
    )
    relation = RowField(label="With", required=False)

    def __init__(self, request: Request, trouble: Trouble) -> None:
        super().__init__(request)
        offer_rows(self, "relation", dealings(trouble.kingdom))
