"""Rolls of an Action."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from django import forms

from campaigns.forms.base import Chips, Either, Number, TickChips, offer
from campaigns.queries import countable_clocks
from catalogue.queries import book_of
from catalogue.rules.actions import ACTIONS, ACTIONS_OF
from catalogue.rules.targets import Target
from factions.queries import dealings
from play.models import GroupAction, Proposal
from play.models.scene import Terms
from play.rolls.forms import base
from play.rolls.forms.base import RollForm, chips
from play.rolls.forms.factors import factor_choices, fit_boxes, ticked_factors
from play.rolls.forms.terms import FollowsTerms
from play.rolls.queries.aids import bargains_for, with_bargain
from play.rolls.queries.preview import Preview, WayOut
from play.rolls.queries.terms import terms_for
from play.rolls.rules import magic, rolls
from play.rolls.rules.choices import ActionChoices
from princesses.queries import harms_of
from princesses.rules.sheet import HARM_LEVELS

_PAYMENTS = [("", "No"), ("stress", "With Stress"), ("bargain", "Devil's Bargain"), ("belief", "On a belief")]
_WAYS_OUT = (
    WayOut("Push", "push", "stress"),
    WayOut("Take a bigger risk", "trade", "effect"),
    WayOut("Use her weapon", "factors", "weapon"),
    WayOut("Find a weak point", "factors", "potency"),
)
_BOOSTS = ("bonus", "assistant", "push_for_die", "standing_push", "factors", "trade", "wild", "faces")
_CIRCUMSTANCES = (
    *("position", "effect", "action", "goal"),
    *("their_tier", "scale", "relation", "reputation", "clock", "extra_dice"),
)
OPPOSITION = ("their_tier", "scale", "relation", "reputation")
"""The fields that a roll against nobody goes without."""
_PUSHES = ("push", "push_to_act", "push_for_die")


class BaseActionForm(RollForm):
    """Every choice that a roll of an Action can have. A kind says which it shows and which it lacks."""

    choices_class = ActionChoices
    shown: tuple[str, ...] = ("action",)
    """The fields that stand first, and outside the disclosures, for this kind."""
    usual_actions: tuple[str, ...] = ACTIONS
    """The form starts with the princess's best among these."""

    action = forms.ChoiceField()
    effect = base.effect_field()
    harm = forms.TypedMultipleChoiceField(
        label="Harm that hinders this", coerce=int, required=False, widget=TickChips
    )
    push_to_act = forms.ChoiceField(
        label="She is Incapacitated, so she Pushes to act",
        choices=[*_PAYMENTS[1:], ("", "It does not hinder this")],
        initial="stress",
        required=False,
        widget=Chips,
    )
    bonus = forms.MultipleChoiceField(
        label="Bonus dice, +1d each", choices=rolls.BONUS_DICE.items(), required=False, widget=TickChips
    )
    assistant = forms.ChoiceField(label="Assisted by", required=False, help_text="It marks her Stress.")
    push = chips("Push for +1 Effect", _PAYMENTS)
    push_for_die = chips("Push for +1d", _PAYMENTS)
    factors = forms.MultipleChoiceField(
        label="It involves",
        choices=factor_choices(),
        required=False,
        widget=TickChips,
    )
    wild = Number(0, 4, label="Wild dice", help_text="Each adds Chaos, and doubles cause a surge.")
    goal = base.goal_field()
    their_tier = base.tier_field()
    scale = base.scale_field()
    relation = forms.ChoiceField(
        label="Dealing with", required=False, help_text="Their Tier and relations then count."
    )
    reputation = chips(
        "Her kingdom's reputation with them",
        [
            ("", "Not in play"),
            ("effect", "+1 Effect"),
            ("position", "Safer"),
            ("against", "−1 Effect"),
            ("risk", "Riskier"),
        ],
    )
    clock = forms.ChoiceField(label="Tick a clock", required=False)
    extra_dice = base.extra_dice_field()
    offers = base.Offers()
    bargain = forms.SlugField(required=False, max_length=12)
    answers = base.ref_field()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        fit_boxes(self)
        if self.replay:
            # The terms are what a GM most often amends.
            self.shown = tuple(dict.fromkeys([*self.shown, "position", "effect"]))

    def clean_factors(self) -> list[str]:
        return ticked_factors(self)

    def prepare(self) -> None:
        self._offer_actions()
        self._offer_harm()
        self._offer_friends()
        self._offer_relations()
        self._offer_clocks()
        self._offer_pushes()

    @property
    def _dots(self) -> Mapping[str, int]:
        if self.replay:
            return self.sheet.dots
        return {action: getattr(self.princess, action) for action in ACTIONS}

    @property
    def _harm_levels(self) -> Collection[int]:
        if self.replay:
            return self.sheet.harm
        return [harm.level for harm in harms_of(self.princess)]

    def _offer_actions(self) -> None:
        dots = self._dots
        by_attribute = []
        for attribute, actions in ACTIONS_OF.items():
            labels = [(action, f"{action.capitalize()} {dots[action]}") for action in actions]
            by_attribute.append((attribute.capitalize(), labels))
        offer(self, "action", by_attribute)
        self.fields["action"].initial = max(self.usual_actions, key=lambda action: dots[action])

    def _offer_harm(self) -> None:
        texts = {harm.level: harm.text for harm in harms_of(self.princess)}
        choices = []
        for level in self._harm_levels:
            # The worst Harm asks for a Push instead.
            if level < rolls.INCAPACITATED:
                name = texts.get(level) or f"Level {level}"
                choices.append((level, f"{name} ({HARM_LEVELS[level]})"))
        offer(self, "harm", choices)
        if not choices or (self.needs("harm") and self.sheet.modifiers.grants(Target.IGNORE_HARM)):
            self.drop("harm")

    def _offer_friends(self) -> None:
        self.friends: list[tuple[str, str]] = []
        if self.needs("assistant", "target"):
            party = self.princess.campaign.princess_set.filter(retirement="", is_npc=False)
            self.friends = [(each.ref, each.name) for each in party if each != self.princess]
        offer(self, "assistant", [("", "Nobody"), *self.friends])
        if not self.friends:
            self.drop("assistant")

    def _offer_relations(self) -> None:
        self.relations = dealings(self.princess.kingdom) if self.needs("relation", "reputation") else []
        offer(self, "relation", [("", "No group"), *base.relation_choices(self.relations)])
        if not any(relation.reputation for relation in self.relations):
            self.drop("reputation")

    def _offer_clocks(self) -> None:
        self.clocks = countable_clocks(self.viewer) if self.needs("clock") else []
        offer(self, "clock", [("", "None"), *base.clock_choices(self.clocks)])

    def _offer_pushes(self) -> None:
        if self.needs(*_PUSHES) and not self.princess.beliefs.filter(is_shattered=False).exists():
            for name in _PUSHES:
                payments = self.fields[name].choices  # type: ignore[attr-defined]
                offer(self, name, [(payment, label) for payment, label in payments if payment != "belief"])
        if rolls.INCAPACITATED not in self._harm_levels:
            self.drop("push_to_act")
        if not self.princess.campaign.push_buys_dice:
            self.drop("push_for_die")

    def clean_push_to_act(self) -> str:
        # A form that was opened before she was Incapacitated has no such field.
        return str(self.cleaned_data["push_to_act"]) if "push_to_act" in self.data else "stress"

    def _folded(self, names: tuple[str, ...]) -> list[forms.BoundField]:
        return [
            field for field in self.visible_fields() if field.name in names and field.name not in self.shown
        ]

    def folds(self) -> list[tuple[str, list[forms.BoundField]]]:
        circumstances = self._folded(_CIRCUMSTANCES)
        circumstances.sort(key=lambda field: _CIRCUMSTANCES.index(field.name))
        return [
            ("Bonus dice, help, real dice…", self._folded(_BOOSTS)),
            ("Other terms, goal, clock…", circumstances),
        ]

    def specialty_box(self) -> tuple[str, bool] | None:
        """Its label, and whether it is ticked. It is one of the bonus dice, but stands outside their fold."""
        if "bonus" not in self.fields:
            return None
        specialty = self.princess.specialty
        label = f"Specialty: {specialty}" if specialty else "Specialty"
        return label, "specialty" in (self["bonus"].value() or ())

    def _ways_out(self, choices: Any, position: str) -> list[WayOut]:
        """Those that this form offers, and that she has not taken yet."""
        is_open = {
            "push": not choices.push,
            "trade": not choices.trade and position not in ("", "desperate"),
        }
        found = []
        for way in _WAYS_OUT:
            is_untaken = is_open.get(way.field, way.value not in choices.factors)
            is_lost = way.value == "weapon" and self.princess.weapon_lost
            if way.field in self.fields and is_untaken and not is_lost:
                found.append(way)
        return found

    def open_fields(self) -> list[forms.BoundField]:
        fields = {field.name: field for field in super().open_fields()}
        first = [fields[name] for name in self.shown if name in fields]
        placed = {*self.shown, *_BOOSTS, *_CIRCUMSTANCES}
        return first + [field for name, field in fields.items() if name not in placed]

    def preview_of(self, choices: Any) -> Preview:
        offered = bargains_for(self.princess) if choices.is_rolled else []
        choices = with_bargain(choices, offered)
        bargains = [(aid, aid.ref == choices.bargain) for aid in offered]
        preview = super().preview_of(choices)
        return replace(preview, bargains=bargains, ways_out=self._ways_out(choices, preview.plan.position))


class RiskyForm(BaseActionForm, FollowsTerms):
    """A roll with a Position. It starts from what the GM has set for it, or else for the scene."""

    shown: tuple[str, ...] = ()

    position = base.position_field()
    trade = base.trade_field()

    @cached_property
    def source(self) -> Terms:
        return terms_for(self.princess, self.kind.slug, self.given("answers"))

    def prepare(self) -> None:
        super().prepare()
        if not self.replay:
            self.follow(self.source, **self._as_asked())

    def _as_asked(self) -> dict[str, Any]:
        source = self.source
        if not isinstance(source, Proposal | GroupAction):
            return {}
        asked = dict(source.choices) if isinstance(source, Proposal) else {}
        asked |= {"goal": source.goal, "answers": source.ref}
        if source.action:
            asked["action"] = source.action
        return asked


class ActionForm(RiskyForm):
    def prepare(self) -> None:
        # A tap on one of the princess's Actions has chosen it already.
        if not self.given("action") or self.replay or self.proposal:
            self.shown = ("action",)
        super().prepare()

    @property
    def proposal(self) -> Proposal | None:
        """The one that this roll answers, whichever button opened it."""
        return self.source if not self.replay and isinstance(self.source, Proposal) else None

    def clean_answers(self) -> str:
        if self.replay:
            return str(self.replay.choices.answers)
        return self.proposal.ref if self.proposal else ""

    def preview_of(self, choices: Any) -> Preview:
        return replace(super().preview_of(choices), proposal=self.proposal)


class GroupRollForm(RiskyForm):
    shown = ("action",)
    without = ("clock", "goal")


class SetUpForm(RiskyForm):
    shown = ("target", "action")
    without = ("clock", "effect", "push", "trade", "scale")

    target = forms.ChoiceField(label="For whose roll?")

    def prepare(self) -> None:
        super().prepare()
        offer(self, "target", [*self.friends, (self.princess.ref, "Her own")])


class CommandForm(BaseActionForm):
    shown = ("target", "action", "gives")
    without = ("clock", "effect", "push", *OPPOSITION)
    usual_actions = ("stylish",)

    target = forms.ChoiceField(label="Subjects")
    gives = base.gives_field()

    def prepare(self) -> None:
        super().prepare()
        offer(self, "target", ((each.ref, each.name) for each in self.princess.kingdom.subjects.all()))


class GatherForm(BaseActionForm):
    """It has every choice but a Position."""


class FumbleForm(BaseActionForm):
    without = ("clock", "effect", "push", *OPPOSITION)


class ExplosionForm(BaseActionForm):
    shown = ("their_tier",)
    without = ("clock", "relation", "reputation")
    usual_actions = ("tender",)

    their_tier = base.tier_field(label="The elemental's Tier", required=True)

    def prepare(self) -> None:
        super().prepare()
        self.fields["their_tier"].initial = self.princess.kingdom.wild


class SparkForm(BaseActionForm):
    without = ("clock", "effect", "push", *OPPOSITION)
    usual_actions = ("supple",)


def _extent_choices(school: str) -> list[tuple[int, str]]:
    labels = [(number, f"{each.label} ({each.cost} Spark)") for number, each in magic.EXTENTS[school].items()]
    return [(0, "By range alone"), *labels]


class SpellForm(RiskyForm):
    shown = ("school", "reach", "extent", "foresight", "target", "is_rolled")
    without = ("action",)

    school = forms.ChoiceField(widget=Chips, initial="shield")
    reach = forms.TypedChoiceField(choices=magic.REACHES, coerce=int, initial=1, widget=Chips)
    extent = forms.TypedChoiceField(label="How big", coerce=int, initial=0)
    foresight = forms.TypedChoiceField(
        label="How far in time", coerce=int, initial=0, required=False, empty_value=None
    )
    target = forms.ChoiceField(label="Cast on", required=False)
    is_rolled = Either("Roll for it", "It just works", label="Is it hard or opposed?", initial=False)

    def prepare(self) -> None:
        super().prepare()
        offer(self, "school", ((rule.slug, rule.name) for rule in book_of(self.viewer.campaign).of("school")))
        offer(self, "extent", _extent_choices("illusion"))
        offer(self, "foresight", _extent_choices("divination"))
        offer(self, "target", [("", "Herself"), *self.friends])
        if not self.is_bound and self.given("answers"):
            faced = self.viewer.campaign.consequence_set.filter(ref=self.given("answers")).first()
            if faced and faced.princess.ref in dict(self.friends):
                self.initial = {"target": faced.princess.ref, **self.initial}
        # A roll keeps either measure as its `extent`, and a Divination may also be posted that way.
        if self.initial.get("school") == "divination":
            self.initial = {**self.initial, "foresight": self.initial.get("extent", 0), "extent": 0}
        if self.is_bound and self.given("school") == "divination" and "foresight" not in self.data:
            offer(self, "extent", _extent_choices("divination"))

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("school") == "divination" and data.get("foresight") is not None:
            data["extent"] = data["foresight"]
        if {"school", "reach", "extent"} <= data.keys():
            data["action"] = magic.spell_action(data["school"], data["reach"], data["extent"])
        return data
