"""Forms that set up conflicts and dangers, and mark their harm."""

from django import forms

from campaigns.forms.base import Chips, EditForm, MoveForm, Name, RowField, offer, offer_rows
from campaigns.web.guard import Request
from catalogue.queries import book_of
from side_games.facets.forms.fields import Names, harm_ruling_field, ladder_field, rule_choices
from side_games.facets.models import Combatant, Conflict, Facet
from side_games.facets.queries.board import combatants, may_engage
from side_games.facets.queries.plans import side_of
from side_games.facets.rules import kinds, scales


class EngageForm(MoveForm):
    hero = RowField()
    foe = RowField(label="Opponent")
    distance = ladder_field(enumerate(scales.RANGES), "Near enough for both")

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        standing = [each for each in combatants(self.viewer) if not each.is_down]
        offer_rows(self, "hero", [each for each in standing if may_engage(self.viewer, each)])
        offer_rows(self, "foe", sorted(standing, key=lambda each: each.is_hero))


class ConflictForm(EditForm):
    distance = ladder_field(enumerate(scales.RANGES), widget=Chips)

    def __init__(self, request: Request, conflict: Conflict) -> None:
        lowers = forms.BooleanField(required=False, label="Size also lowers the smaller side's harm")
        super().__init__(request, conflict, {"size_lowers": lowers} if request.viewer.is_gm else {})


def _condition_field(who: Combatant, by: Combatant) -> forms.Field:
    usual = side_of(by).weapon.fact("condition")
    return Name(
        required=False, label=f"Condition for {who}", help_text=f"If there is one. Left empty, it is {usual}."
    )


class SettleForm(MoveForm):
    folded = ("dealt", "taken")
    fold_label = "Overrule the harm"

    answer = forms.ChoiceField(widget=Chips, label="The harm coming her way")

    def __init__(self, request: Request, conflict: Conflict) -> None:
        super().__init__(request, initial={"answer": "block" if conflict.can_block else "take"})
        hero = conflict.hero
        foe = conflict.foe
        answers = []
        if conflict.can_block:
            answers.append(("block", "Block with the shield"))
        answers.append(("take", "Take it"))
        has_a_free_slot = hero.facets.exclude(kind=Facet.FACET).count() < hero.condition_slots
        if conflict.taken == scales.WOUND and has_a_free_slot:
            answers.append(("condition", "Make it a condition"))
        offer(self, "answer", answers)
        if len(answers) == 1:
            self.fields["answer"].widget = forms.HiddenInput()
        if conflict.dealt >= scales.CONDITION:
            self.fields["foes_condition"] = _condition_field(foe, by=hero)
        # The hero may take a mere wound as a condition.
        if conflict.taken >= scales.WOUND:
            self.fields["heros_condition"] = _condition_field(hero, by=foe)
        if self.viewer.is_gm:
            self.fields.update(dealt=harm_ruling_field("Harm dealt"), taken=harm_ruling_field("Harm taken"))


class ExposeForm(MoveForm):
    folded = ("attack", "scale")

    danger = forms.ChoiceField()
    potency = Names(
        scales.MOST_POTENCY,
        label="Potency facets",
        help_text="Up to five, with commas between them. Each costs a die.",
    )
    attack = ladder_field(enumerate(scales.TYPES), "The danger's own", label="Attack type")
    scale = ladder_field(
        scales.SIZES.items(),
        initial=0,
        help_text="The height of a fall, or the size of what crushes or traps.",
    )

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        offer(self, "danger", rule_choices(book_of(self.viewer.campaign), kinds.DANGER, ""))
