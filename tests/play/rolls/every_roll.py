"""One roll of every kind, and a way to see what an entry changes in it."""

from dataclasses import dataclass, field, fields, replace

from campaigns.models import Campaign
from catalogue.rules.actions import ATTRIBUTE_OF
from kingdoms.models import Kingdom, Project, Quirk, Stage
from play.models import Consequence, GroupAction, Report
from play.rolls.queries import plans
from play.rolls.registry import KINDS
from play.rolls.rules.rolls import POSITIONS
from princesses.models import Princess
from tests.factories import (
    AffairFactory,
    ClockFactory,
    HarmFactory,
    RelationFactory,
    SubjectFactory,
    TraitFactory,
    give,
)

CIRCUMSTANCES = {
    "push": {"push": "stress"},
    "bargain": {"push": "bargain"},
    "magic": {"factors": ("magic",)},
    "weapon": {"factors": ("weapon",)},
    "social": {"factors": ("social",)},
    "specialty": {"bonus": ("specialty",)},
    "wild-dice": {"wild": 1},
    "harm": {"harm": (1, 2)},
    "higher-tier": {"their_tier": 2},
    "enemy": {"relation": "enemy"},
    "no-effect": {"effect": 0},
    "trade": {"trade": "effect"},
    "abroad": {"abroad": True},
    "party": {"approach": "social"},
    **{name: {"school": name} for name in ("shield", "illusion", "movement", "divination", "elemental")},
}
"""What a player can say on a form, if it has the field."""
# The targets that a roll's move reads from its plan, after the dice.
_READ_LATER = {
    "ticks": "ticks",
    "chaos_now": "Chaos",
    "explosion_chaos": "Chaos",
    "resistance_cost": "Stress",
    "resistance_spark": "Spark regained",
    "borrow_result": "result",
    "indulge_shift": "shift",
}


@dataclass(frozen=True)
class Case:
    """A kind of roll, and the choices that make it this case of that kind."""

    kind: str
    fixed: dict = field(default_factory=dict)
    always: tuple[str, ...] = ()
    """The circumstances that go without saying."""
    roller: str = "Wren"

    @property
    def open_fields(self):
        form = KINDS[self.kind].form
        return form.base_fields.keys() - {*form.without, *self.fixed}

    def has(self, circumstance):
        return circumstance in self.always or CIRCUMSTANCES[circumstance].keys() <= self.open_fields

    def action(self, wanted):
        """The one that is rolled when the player would like this one."""
        return self.fixed.get("action", wanted)

    def choices(self, action, circumstances):
        choices_class = KINDS[self.kind].form.choices_class
        said = {
            "action": action,
            "attribute": ATTRIBUTE_OF[action],
            "position": "risky",
            "approach": "direct",
        }
        said["school"] = "storage"
        for name in circumstances:
            said |= CIRCUMSTANCES[name]
        values = {name: value for name, value in said.items() if name in self.open_fields} | self.fixed
        return choices_class(
            **{each.name: values[each.name] for each in fields(choices_class) if each.name in values}
        )


_NEAR = {"reach": 2, "action": "flowing"}
_UNROLLED = {"is_rolled": False, "push": "", "bonus": (), "factors": (), "wild": 0, "harm": ()}
_TO_A_FACTION = {"fixed": {"relation": "faction"}, "always": ("social", "higher-tier")}
_BAKERS = {"subject": "bakers"}
CASES = {
    "action": Case("action"),
    "leading": Case("group", {"answers": "group"}),
    "following": Case("group", {"answers": "group"}, roller="Isolde"),
    "set-up": Case("set-up", {"target": "isolde"}),
    "command": Case("command", {"target": "bakers"}),
    "gather": Case("gather"),
    "fumble": Case("fumble"),
    "explosion": Case("explosion", {"their_tier": 2}, ("higher-tier",)),
    "spark": Case("spark"),
    "spell": Case("spell", _NEAR, ("magic",)),
    "healing": Case("spell", _NEAR | {"school": "healing", "target": "isolde"}, ("magic",)),
    "unrolled-spell": Case("spell", _NEAR | _UNROLLED, ("magic",)),
    "resist": Case("resist"),
    "protect": Case("resist", {"answers": "blow"}),
    "regain-spark": Case("regain-spark"),
    "fortune": Case("fortune"),
    "engagement": Case("engagement", {"affair": "affair"}),
    "border": Case("border", {"kingdom": "home", "their_tier": 2}, ("higher-tier",)),
    "commanded": Case("subjects", _BAKERS),
    "led": Case("subjects", _BAKERS | {"how": "led"}),
    "alone": Case("subjects", _BAKERS | {"how": "alone"}),
    "luck": Case("subjects", _BAKERS | {"how": "fortune"}),
    "their-project": Case("subjects", _BAKERS | {"clock": "project"}),
    "their-shields": Case("subjects", _BAKERS | {"clock": "shield"}),
    "indulge": Case("indulge"),
    "calm": Case("calm"),
    "project": Case("project", {"clock": "project"}),
    "shields": Case("project", {"clock": "shield"}),
    "mending": Case("project", {"clock": "mend"}),
    "reach-out": Case("reach-out", **_TO_A_FACTION),
    "sway": Case("sway", **_TO_A_FACTION),
    "support": Case("support", **_TO_A_FACTION),
    "recover": Case("recover", {"action": "flash"}),
    "she-treats": Case("treatment", {"carer": "wren"}, roller="Isolde"),
    "they-treat": Case("treatment", {"carer": "bakers"}),
    "expert-treats": Case("treatment", {"carer": "improvement/local-expert#0medicine"}),
    "investigate": Case("investigate"),
    "report": Case("report"),
    "submit-report": Case("submit-report", {"target": "report", "relation": "faction"}),
    "borrow": Case("borrow", {"item": "A ladder"}),
}


def set_the_table(wren, isolde):
    """A Tier 1 kingdom at Chaos 8, in mid-affair, with every row that the cases name."""
    home = wren.kingdom
    ours = {"campaign": home.campaign}
    Kingdom.objects.update(ref="home", tier=1, land=3, chaos=8)
    for princess in (wren, isolde):
        Princess.objects.filter(pk=princess.pk).update(ref=princess.name.lower())
    for level in (1, 2):
        HarmFactory(princess=wren, level=level)
    AffairFactory(kingdom=home, ref="affair", step="affair")
    SubjectFactory(kingdom=home, ref="bakers")
    RelationFactory(kingdom=home, ref="faction", faction__tier=2)
    RelationFactory(kingdom=home, ref="enemy", faction__tier=2, level=-3)
    ClockFactory(ref="project", kind="project", **ours)
    for reward in ("shield", "mend"):
        project = Project.objects.create(kingdom=home, name=reward, reward=reward, **ours)
        Stage.objects.create(project=project, clock=ClockFactory(ref=reward, kind="project", **ours), **ours)
    GroupAction.objects.create(ref="group", leader=wren, action="grace", **ours)
    Consequence.objects.create(ref="blow", kind="harm", princess=wren, protected=isolde, **ours)
    Report.objects.create(ref="report", kingdom=home, name="Moths", ticks=8, **ours)


def hold(wren, key, choice=""):
    """Put an entry where it belongs: on Wren, on her kingdom, or on its subjects."""
    if key.startswith(("strength", "weakness")):
        Quirk.objects.create(
            campaign=wren.campaign, subject=wren.kingdom.subjects.get(), rule=key, choice=choice
        )
    elif key.startswith(("boon", "improvement")):
        give(wren.kingdom, f"{key}:{choice}")
    else:
        TraitFactory(princess=wren, rule=key, choice=choice)


class Planner:
    """Plans rolls as the table is now, the way that a preview and a move both do."""

    def __init__(self):
        self.campaign = Campaign.objects.get()
        self.campaign.reads = {}
        self.kingdom = self.campaign.kingdom_set.get()
        self.princesses = {each.name: each for each in self.campaign.princess_set.all()}
        self.sheets = {}
        for name, princess in self.princesses.items():
            princess.kingdom = self.kingdom
            self.sheets[name] = plans.roll_sheet(princess, self.kingdom)

    def plan(self, case, choices):
        if not KINDS[case.kind].has_princess:
            return plans.plan_for_table(self.campaign, case.kind, choices)
        princess = self.princesses[case.roller]
        return plans.plan_for(princess, self.kingdom, self.sheets[case.roller], case.kind, choices)

    def changes(self, case, choices, before):
        """What happens by itself, and what each tick-box does besides. `before` is the plan with no entry."""
        plan = self.plan(case, choices)
        found = {("", _difference(before, plan))} - {("", frozenset())}
        for offer in plan.offers:
            ticked = self.plan(case, replace(choices, offers=(offer.id,)))
            found.add(("offer", _difference(plan, ticked) or frozenset({"after the dice"})))
        return found


def _stand_in(plan):
    """The rating that an entry puts in place of her own."""
    first = plan.pool.reasons[:1]
    return first[0].amount if first and first[0] in plan.modifiers.lines("rating") else None


def _numbers(plan):
    numbers = {
        "d": plan.pool.total,
        "Effect": plan.effect.total if plan.effect is not None else 0,
        "Position": -POSITIONS.index(plan.position or "risky"),
        "Stress": plan.known_stress(5),
        "Spark": plan.modifiers.sum("spark_now").total - plan.spark.total,
    }
    for target, name in _READ_LATER.items():
        if target in plan.offer_targets:
            numbers[name] = numbers.get(name, 0) + plan.modifiers.sum(target).total
    return numbers


def _difference(before, after):
    old, new = _numbers(before), _numbers(after)
    words = set()
    if _stand_in(after) is not None:
        words.add(f"rolls {_stand_in(after)}")
        old["d"] += _stand_in(after) - before.pool.reasons[0].amount
    for name, number in new.items():
        if number != old[name]:
            words.add(f"{number - old[name]:+} {name}".replace(" d", "d"))
    if after.modifiers.reminders() != before.modifiers.reminders():
        words.add("reminder")
    if after.modifiers.objection() != before.modifiers.objection():
        words.add("refused")
    return frozenset(words)
