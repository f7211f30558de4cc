"""Rolls of an Action."""

from dataclasses import replace
from typing import Any, ClassVar

from django import forms

from campaigns.forms.base import Chips, Either, Number, TickChips, offer
from campaigns.queries import countable_clocks
from campaigns.rules.sums import signed
from catalogue.queries import book_of
from catalogue.rules.actions import ACTIONS_OF
from catalogue.rules.targets import Target
from factions.queries import dealings
from play.models import Aid, GroupAction, Proposal
from play.rolls.forms import base
from play.rolls.forms.base import RollForm, chips
from play.rolls.moves import consequences, spark, subjects, teamwork
from play.rolls.moves import rolls as moves
from play.rolls.queries import plans
from play.rolls.queries.rolls import Preview
from play.rolls.rules import magic, rolls
from play.rolls.rules.choices import ActionChoices
from play.rolls.rules.rolls import Plan
from princesses.queries import harms_of
from princesses.rules.sheet import HARM_LEVELS

_PAYMENTS = [("", "No"), ("stress", "With Stress"), ("bargain", "Devil's Bargain"), ("belief", "On a belief")]
_BOOSTS = ("bonus", "assistant", "push", "push_for_die", "standing_push", "factors", "trade", "wild", "faces")
_CIRCUMSTANCES = ("goal", "their_tier", "scale", "relation", "reputation", "clock", "extra_dice", "action")


class BaseActionForm(RollForm):
    choices_class = ActionChoices
    shown: ClassVar[tuple[str, ...]] = ("action",)
    """Those that stand outside the disclosures for this kind."""
    usual_action = ""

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
        choices=[
            (name, f"{label}, +1 Effect" if gain else label) for name, (label, gain) in rolls.FACTORS.items()
        ],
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

    def prepare(self) -> None:
        princess, dots = self.princess, self.sheet.dots
        groups: Any = [
            (
                attribute.capitalize(),
                [(action, f"{action.capitalize()} {dots[action]}") for action in actions],
            )
            for attribute, actions in ACTIONS_OF.items()
        ]
        offer(self, "action", groups)
        self.fields["action"].initial = self.usual_action or max(dots, key=lambda action: dots[action])
        harms = [harm for harm in harms_of(princess) if harm.level < 3]
        offer(
            self,
            "harm",
            ((h.level, f"{h.text or f'Level {h.level}'} ({HARM_LEVELS[h.level]})") for h in harms),
        )
        party = princess.campaign.princess_set.filter(retirement="", is_npc=False)
        self.friends = (
            [(each.ref, each.name) for each in party if each != princess]
            if self.needs("assistant", "target")
            else []
        )
        offer(self, "assistant", [("", "Nobody"), *self.friends])
        self.relations = dealings(princess.kingdom) if self.needs("relation", "reputation") else []
        offer(
            self,
            "relation",
            [("", "No group"), *((r.ref, f"{r} ({signed(r.level)})") for r in self.relations)],
        )
        self.clocks = countable_clocks(self.viewer) if self.needs("clock") else []
        offer(self, "clock", [("", "None"), *base.clock_choices(self.clocks)])
        pushes = ("push", "push_to_act", "push_for_die")
        if self.needs(*pushes) and not princess.beliefs.filter(is_shattered=False).exists():
            for name in pushes:
                offer(self, name, (each for each in self.fields[name].choices if each[0] != "belief"))  # type: ignore[attr-defined]
        unused = {
            "harm": not harms or self.sheet.modifiers.grants(Target.IGNORE_HARM),
            "push_to_act": 3 not in self.sheet.harm,
            "push_for_die": not princess.campaign.push_buys_dice,
            "assistant": not self.friends,
            "reputation": not any(relation.reputation for relation in self.relations),
        }
        self.drop(*(name for name, is_unused in unused.items() if is_unused))

    def _folded(self, names: tuple[str, ...]) -> list[forms.BoundField]:
        return [
            field for field in self.visible_fields() if field.name in names and field.name not in self.shown
        ]

    def folds(self) -> list[tuple[str, list[forms.BoundField]]]:
        circumstances = sorted(
            self._folded(_CIRCUMSTANCES), key=lambda field: _CIRCUMSTANCES.index(field.name)
        )
        return [
            ("Bonus dice, Push, real dice…", self._folded(_BOOSTS)),
            ("Goal, opposition, clock…", circumstances),
        ]

    def open_fields(self) -> list[forms.BoundField]:
        folded = {*_BOOSTS, *_CIRCUMSTANCES} - {*self.shown}
        found = [field for field in super().open_fields() if field.name not in folded]
        return sorted(
            found, key=lambda f: self.shown.index(f.name) if f.name in self.shown else len(self.shown)
        )

    def plan(self, choices: ActionChoices) -> Plan:
        return plans.plan_for(self.princess, self.princess.kingdom, self.sheet, self.kind, choices)

    def preview(self) -> Preview | None:
        preview = super().preview()
        if preview is None or not preview.plan.is_rolled:
            return preview
        bargains = [aid for aid in plans.aids_for(self.princess) if aid.kind == Aid.Kind.BARGAIN]
        return replace(
            preview, bargains=[(aid, aid.ref == self.cleaned_data.get("bargain")) for aid in bargains]
        )


class RiskyForm(BaseActionForm):
    """A roll with a Position. It starts from what the GM has set for it, or else for the scene."""

    shown: ClassVar[tuple[str, ...]] = ("position",)
    asked_by: ClassVar[Any] = Proposal

    position = base.position_field()
    trade = base.trade_field()

    def prepare(self) -> None:
        super().prepare()
        if not self.needs():
            return
        ref = self.given("answers")
        asked = self.asked_by.objects.filter(campaign=self.viewer.campaign, ref=ref).first() if ref else None
        terms = (asked or plans.scene_of(plans.host_id(self.princess))).terms
        if asked:
            terms |= {"goal": asked.goal, **({"action": asked.action} if asked.action else {})}
        self.initial = {**terms, **self.initial}


class ActionForm(RiskyForm):
    kind, title, make = "action", "Action roll", moves.roll_action

    def prepare(self) -> None:
        if not self.given("action") or self.given("answers"):
            self.shown = ("action", "position")  # type: ignore[misc]
        super().prepare()


class GroupRollForm(RiskyForm):
    kind, title, make = "group", "Group action", teamwork.roll_in_group
    shown, without, asked_by = ("action", "position"), ("clock", "goal"), GroupAction


class SetUpForm(RiskyForm):
    kind, title, make = "set-up", "Set Up", teamwork.set_up
    shown, without = (
        ("target", "action", "position"),
        ("clock", "effect", "push", "trade", "factors", "their_tier", "scale"),
    )

    target = forms.ChoiceField(label="For whose roll?")

    def prepare(self) -> None:
        super().prepare()
        offer(self, "target", [*self.friends, (self.princess.ref, "Her own")])


class CommandForm(BaseActionForm):
    kind, title, make = "command", "Command subjects", subjects.command
    shown, usual_action = ("target", "action", "gives"), "stylish"
    without = ("clock", "effect", "push", "factors", "their_tier", "scale", "relation", "reputation")

    target = forms.ChoiceField(label="Subjects")
    gives = base.gives_field()

    def prepare(self) -> None:
        super().prepare()
        offer(self, "target", ((each.ref, each.name) for each in self.princess.kingdom.subjects.all()))


class GatherForm(BaseActionForm):
    kind, title, make = "gather", "Gather Information", moves.gather_information


class FumbleForm(BaseActionForm):
    kind, title, make = "fumble", "Fumble roll", moves.fumble_roll
    without = ("clock", "effect", "push", "their_tier", "scale", "relation", "reputation")


class ExplosionForm(BaseActionForm):
    kind, title, make = "explosion", "Calm an explosion", moves.calm_explosion
    shown, without, usual_action = ("their_tier",), ("clock", "relation", "reputation"), "tender"

    their_tier = base.tier_field(label="The elemental's Tier", required=True)

    def prepare(self) -> None:
        super().prepare()
        self.fields["their_tier"].initial = self.princess.kingdom.wild


class SparkForm(BaseActionForm):
    kind, title, make = "spark", "Roll for Spark", consequences.roll_for_spark
    without = ("clock", "effect", "push", "their_tier", "scale", "relation", "reputation")
    usual_action = "supple"


class SpellForm(RiskyForm):
    kind, title, make, button = "spell", "Spellcraft", spark.cast_spell, "Cast"
    shown = ("school", "reach", "extent", "target", "is_rolled", "position")

    school = forms.ChoiceField(widget=Chips, initial="shield")
    reach = forms.TypedChoiceField(choices=magic.REACHES, coerce=int, initial=1, widget=Chips)
    extent = forms.TypedChoiceField(label="How big, or how far in time", coerce=int, initial=0)
    target = forms.ChoiceField(label="Heals", required=False)
    is_rolled = Either("Roll for it", "It just works", label="Is it hard or opposed?", initial=False)

    def prepare(self) -> None:
        super().prepare()
        offer(self, "school", ((rule.slug, rule.name) for rule in book_of(self.viewer.campaign).of("school")))
        extents: Any = [
            (
                school.capitalize(),
                [(number, f"{label} ({cost} Spark)") for number, (label, cost, _) in each.items()],
            )
            for school, each in magic.EXTENTS.items()
        ]
        offer(self, "extent", [(0, "By range alone"), *extents])
        offer(self, "target", [("", "Herself"), *self.friends])
        self.drop("action")

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if {"school", "reach", "extent"} <= data.keys():
            data["action"] = magic.spell_action(data["school"], data["reach"], data["extent"])
        return data
