from django import forms

from campaigns.forms.base import Chips, MoveForm, offer
from campaigns.models import Clock
from campaigns.queries import countable_clocks
from campaigns.rules.sums import signed
from catalogue.rules.actions import TRACKS, labelled
from factions.queries import dealings
from play.forms.rolls import BaseActionForm, RollForm, clock_choices, extra_dice_field
from play.moves import free_time as moves
from play.queries.rolls import plan_reaching_out
from play.rules.free_time import IndulgeChoices, plan_indulgence
from play.rules.rolls import ActionChoices, Plan, plan_action


class TrackForm(MoveForm):
    track = forms.ChoiceField(label="Mark XP in", choices=labelled(TRACKS), widget=Chips)


class IndulgeForm(RollForm):
    kind, title, make, choices_class = "indulge", "Indulge", staticmethod(moves.indulge), IndulgeChoices
    folded = ("extra_dice", "faces")

    extra_dice = extra_dice_field()

    def plan(self, choices: IndulgeChoices) -> Plan:
        return plan_indulgence(self.sheet, choices)


class CalmForm(BaseActionForm):
    kind, title, make = "calm", "Calm The Wilds", staticmethod(moves.calm_the_wilds)

    def plan(self, choices: ActionChoices) -> Plan:
        return plan_action(self.sheet, choices, "free_time", "calm_the_wilds")


class ProjectForm(BaseActionForm):
    kind, title, make = "project", "Project work", staticmethod(moves.work_on_project)
    field_order = ["clock"]

    clock = forms.ChoiceField(label="Project")

    def prepare(self) -> None:
        super().prepare()
        projects = [clock for clock in countable_clocks(self.viewer) if clock.kind == Clock.Kind.PROJECT]
        projects.sort(key=lambda clock: clock.filled == clock.segments)
        offer(self, "clock", clock_choices(projects) or [("", "None yet: start one under Clocks")])
        self.fields["clock"].initial = projects[0].ref if projects else None

    def plan(self, choices: ActionChoices) -> Plan:
        return plan_action(self.sheet, choices, "free_time", "project")


class ReachOutForm(BaseActionForm):
    kind, title, make = "reach-out", "Reach Out", staticmethod(moves.reach_out)
    field_order = ["clock"]

    clock = forms.ChoiceField(label="Improve relations with")

    def prepare(self) -> None:
        super().prepare()
        assert self.princess is not None
        self.relations = {relation.clock.ref: relation for relation in dealings(self.princess.kingdom)}
        offer(
            self, "clock", ((ref, f"{each} ({signed(each.level)})") for ref, each in self.relations.items())
        )
        self.fields["clock"].initial = next(iter(self.relations), None)

    def plan(self, choices: ActionChoices) -> Plan:
        return plan_reaching_out(self.sheet, choices, self.relations.get(choices.clock))
