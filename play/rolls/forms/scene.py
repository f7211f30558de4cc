"""The small forms of a scene."""

from typing import Any

from django import forms

from campaigns import limits
from campaigns.engine.edits import Edits
from campaigns.forms.base import (
    Chips,
    EditForm,
    MoveForm,
    Name,
    Number,
    RowField,
    TickChips,
    offer,
    offer_rows,
)
from campaigns.models import Member
from campaigns.queries import countable_clocks, table_clocks
from campaigns.web.guard import Request
from campaigns.world.places import Places
from catalogue.queries import book_of
from catalogue.rules.actions import ACTIONS, labelled
from catalogue.rules.conditions import Condition
from catalogue.rules.references import is_for_inspiration
from catalogue.rules.targets import Target
from catalogue.rules.vocabulary import GEAR
from kingdoms.models import Kingdom
from play.models import Consequence, Roll, Scene
from play.rolls.forms import base
from play.rolls.queries import plans
from play.rolls.rules import magic, resistance, rolls
from princesses.models import Princess
from princesses.queries import companion_in_words, companions_in_play, harms_of


def in_play(viewer: Member) -> list[Princess]:
    """The princesses who have not retired. Only a GM is offered NPCs."""
    found = viewer.campaign.princess_set.filter(retirement="")
    return [each for each in found if viewer.is_gm or not each.is_npc]


def her_own(viewer: Member, but: int | None = None) -> list[Princess]:
    """The princesses whom the viewer can act for, the viewer's own first. `but` is a key to leave out."""
    own = [each for each in in_play(viewer) if each.is_open_to(viewer) and each.pk != but]
    return sorted(own, key=lambda each: each.holder_id != viewer.pk)


def _as_a_helper(princess: Princess) -> str:
    if any(harm.level == rolls.INCAPACITATED for harm in harms_of(princess)):
        return f"{princess.name} (Incapacitated: a Push, for Stress)"
    return princess.name


class Princesses(forms.MultipleChoiceField):
    def __init__(self, princesses: list[Princess], **kwargs: Any) -> None:
        self.rows = {each.ref: each for each in princesses}
        super().__init__(
            choices=[(ref, each.name) for ref, each in self.rows.items()], widget=TickChips, **kwargs
        )

    def clean(self, value: Any) -> list[Princess]:
        return [self.rows[ref] for ref in dict.fromkeys(super().clean(value))]


class _TermsFields(MoveForm):
    position = base.position_field()
    effect = base.effect_field()
    their_tier = base.tier_field()
    scale = base.scale_field()


class TermsForm(EditForm, _TermsFields):
    pass


class SceneForm(TermsForm):
    threat = Name(label="The threat", required=False)
    place = forms.ChoiceField(label="Where", required=False, help_text="Its page keeps what happens there.")
    in_the_wilds = forms.BooleanField(label="It is in the wild lands", required=False)

    def __init__(self, request: Request, scene: Scene) -> None:
        super().__init__(request, scene)
        places = Places(self.viewer).choices()
        offer(self, "place", [("", "Nowhere in particular"), *places])
        if not places or (self.is_bound and "place" not in self.data):
            del self.fields["place"]


class OneTermForm(MoveForm):
    """A tap on one of the table's chips."""

    position = forms.ChoiceField(choices=labelled(rolls.POSITIONS), required=False)
    effect = Number(min(rolls.EFFECTS), max(rolls.EFFECTS), blank=None)

    def arguments(self) -> dict[str, Any]:
        given = {name: value for name, value in self.cleaned_data.items() if value not in ("", None)}
        return {"edits": Edits(given)}


class CallForm(_TermsFields):
    folded = ("their_tier", "scale")
    field_order = ["action", "goal"]

    action = forms.ChoiceField(choices=[("", "She chooses"), *labelled(ACTIONS)], required=False)
    goal = base.goal_field("What for?")

    def __init__(self, request: Request, **kwargs: Any) -> None:
        super().__init__(request, **kwargs)
        self.fields = {"princesses": Princesses(in_play(self.viewer), label="Who rolls?"), **self.fields}


class GroupForm(_TermsFields):
    folded = ("goal", "their_tier", "scale", "clock")
    field_order = ["action"]

    action = forms.ChoiceField(
        choices=labelled(ACTIONS), help_text="Each can still choose another that fits."
    )
    goal = base.goal_field("The goal")
    clock = RowField(label="The best result ticks", required=False)

    def __init__(self, request: Request, leader: Princess) -> None:
        super().__init__(request, initial=plans.scene_of(plans.host_id(leader)).terms)
        others = [each for each in in_play(self.viewer) if each != leader]
        everyone = [each.ref for each in others if each.kingdom_id == leader.kingdom_id and not each.is_npc]
        self.fields = {"others": Princesses(others, label="With", initial=everyone), **self.fields}
        offer_rows(self, "clock", countable_clocks(self.viewer), none="No clock")


class ReplyForm(MoveForm):
    text = Name(limits.SENTENCE, label="Reply")


class BargainForm(MoveForm):
    princess = RowField(label="For")
    text = Name(
        limits.SENTENCE,
        label="What it costs her",
        help_text="It happens whatever she rolls, and cannot be resisted.",
    )

    def __init__(self, request: Request) -> None:
        super().__init__(
            request, initial={"princess": request.GET.get("for"), "text": request.GET.get("text")}
        )
        offer_rows(self, "princess", in_play(self.viewer))


class AssistForm(MoveForm):
    giver = RowField(label="Who Assists?")
    princess = RowField(label="Whose next roll?")

    def __init__(self, request: Request) -> None:
        helped = request.GET.get("for")
        giver = request.GET.get("by")
        super().__init__(request, initial={"princess": helped, "giver": giver})
        offer_rows(
            self, "giver", (each for each in her_own(self.viewer) if each.ref != helped), label=_as_a_helper
        )
        offer_rows(self, "princess", (each for each in in_play(self.viewer) if each.ref != giver))


class ProtectForm(MoveForm):
    protector = RowField(label="Who steps in?")

    def __init__(self, request: Request, faced: Consequence) -> None:
        super().__init__(request)
        offer_rows(self, "protector", her_own(self.viewer, but=faced.princess_id), label=_as_a_helper)


class _ConsequenceFields(MoveForm):
    folded = ("resisting",)

    # Only the dice bring a surge.
    kind = base.chips(
        "It is",
        [(kind.value, kind.label) for kind in Consequence.Kind if kind != Consequence.Kind.SURGE],
        "harm",
    )
    level = forms.TypedChoiceField(choices=[(n, n) for n in (1, 2, 3)], coerce=int, widget=Chips)
    text = Name(label="What happens?", required=False)
    clock = RowField(required=False)
    resisting = base.chips(
        "Resisting",
        [("usual", "As usual"), ("stubborn", "Takes off one level"), ("none", "Is not possible")],
        "usual",
    )

    def __init__(self, request: Request, position: str = "") -> None:
        # Inspire me opens it filled in.
        given = {name: request.GET[name] for name in ("kind", "level", "text") if name in request.GET}
        super().__init__(request, initial={"level": resistance.severity(position), **given})
        clocks = table_clocks(self.viewer) if self.viewer.is_gm else countable_clocks(self.viewer)
        offer_rows(self, "clock", clocks, none="Choose…")


class ConsequenceForm(_ConsequenceFields):
    is_resisted = forms.BooleanField(
        label="She has resisted it already",
        help_text="Give its full level. What is left of it then lands at once.",
        initial=True,
        required=False,
    )

    def __init__(self, request: Request, roll: Roll | None, position: str) -> None:
        super().__init__(request, position)
        self.roll = roll
        # Once posted it stays, so that a stale form is refused and does not name the consequence again.
        if not ("is_resisted" in self.data or (roll and roll.resisted_ahead)):
            del self.fields["is_resisted"]

    def arguments(self) -> dict[str, Any]:
        return {**self.cleaned_data, "roll": self.roll}


class ProtectCompanionForm(_ConsequenceFields):
    field_order = ["companion"]

    companion = RowField(label="It was meant for")

    def __init__(self, request: Request, protector: Princess) -> None:
        super().__init__(request)
        offer_rows(self, "companion", companions_in_play(protector), label=companion_in_words)


class ItemForm(MoveForm):
    name = Name(label="What is it?")
    is_rare = forms.BooleanField(label="Rare: 2 Spark, not 1", required=False)
    is_fine = forms.BooleanField(label="Fine, for +1 Effect: 1 more Spark", required=False)
    gear = base.chips("Kind", [("", "Something else"), *labelled(GEAR)])
    offers = forms.MultipleChoiceField(label="For no Spark", required=False, widget=TickChips)

    def __init__(self, request: Request, princess: Princess) -> None:
        super().__init__(request, initial={"name": request.GET.get("name", "")})
        modifiers = plans.roll_sheet(princess, princess.kingdom).modifiers
        offers = modifiers.offers(*magic.ITEM_TARGETS)
        offer(self, "offers", ((each.id, f"{each.held.name}: {each.label}") for each in offers))
        if not offers:
            del self.fields["offers"]
        if not modifiers.concerning(*GEAR).grants(Target.FINE_ITEM):
            del self.fields["gear"]


class UncalmedExplosionForm(MoveForm):
    tier = base.tier_field(label="The elemental's Tier", required=True)
    offers = forms.MultipleChoiceField(label="Less Chaos", required=False, widget=TickChips)

    def __init__(self, request: Request, kingdom: Kingdom) -> None:
        super().__init__(request, initial={"tier": kingdom.wild})
        offers = plans.realm_modifiers(kingdom).when(Condition.EXPLOSION).offers(Target.EXPLOSION_CHAOS)
        offer(self, "offers", ((each.id, f"{each.held.name}: {each.label}") for each in offers))
        if not offers:
            del self.fields["offers"]


class UseForm(MoveForm):
    offer = forms.CharField(required=False, max_length=400)


class FlashbackForm(MoveForm):
    text = Name(limits.SENTENCE, label="Earlier, she…", required=False)
    cost = Number(
        0, 12, initial=1, help_text="0 if it was easy, 1 if it was unlikely, 2 or more for a grand scheme."
    )
    paid_in = base.chips("Paid in", labelled(("stress", "treasure", "standing")), "stress")


class TableForm(MoveForm):
    folded = ("kingdom", "princess")
    fold_label = "If the row changes something…"

    table = forms.ChoiceField()
    number = Number(
        1,
        1000,
        label="Row, from real dice",
        help_text="On 2d6, the total. On d66, both dice: 35 for 3 and 5.",
    )
    secret = forms.BooleanField(label="Only GMs see it", required=False)
    kingdom = RowField(label="It happens in", required=False)
    princess = RowField(label="A roll for Spark falls to", required=False)

    def __init__(self, request: Request) -> None:
        super().__init__(request, initial={"kingdom": request.GET.get("kingdom")})
        self._offer_tables()
        self.kingdoms = list(self.viewer.campaign.kingdom_set.all())
        offer_rows(self, "kingdom", self.kingdoms)
        offer_rows(self, "princess", in_play(self.viewer), none="Whoever is there")
        if not self.viewer.is_gm:
            del self.fields["secret"], self.fields["princess"]
        if not self.viewer.is_gm or len(self.kingdoms) < 2:
            del self.fields["kingdom"]

    def _offer_tables(self) -> None:
        """The many tables of Inspire me come last, under their own heading."""
        tables = book_of(self.viewer.campaign).of("table")
        choices: list[tuple[str, Any]] = [
            (each.key, each.name) for each in tables if not is_for_inspiration(each)
        ]
        inspiring = [(each.key, each.name) for each in tables if is_for_inspiration(each)]
        if inspiring:
            choices.append(("Inspire me", inspiring))
        offer(self, "table", choices)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.kingdoms and not data.get("kingdom"):
            data["kingdom"] = self.kingdoms[0]
        return data
