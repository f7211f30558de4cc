from django import forms

from campaigns.forms.base import Chips, MoveForm, offer
from campaigns.models import Clock
from campaigns.rules.sums import signed
from catalogue.rules.actions import TRACKS, labelled
from play.forms.rolls import base
from play.forms.rolls.actions import BaseActionForm
from play.moves import free_time as moves
from play.rules.free_time import IndulgeChoices, plan_indulgence
from play.rules.rolls import Plan


class TrackForm(MoveForm):
    track = forms.ChoiceField(label="Mark XP in", choices=labelled(TRACKS), widget=Chips)


class IndulgeForm(base.RollForm):
    kind, title, make, choices_class = "indulge", "Indulge", staticmethod(moves.indulge), IndulgeChoices
    folded = ("extra_dice", "faces")

    extra_dice = base.extra_dice_field()

    def plan(self, choices: IndulgeChoices) -> Plan:
        return plan_indulgence(self.sheet, choices)


class CalmForm(BaseActionForm):
    kind, title, make = "calm", "Calm The Wilds", staticmethod(moves.calm_the_wilds)


class ProjectForm(BaseActionForm):
    kind, title, make = "project", "Project work", staticmethod(moves.work_on_project)
    shown = ("clock", "action")

    def prepare(self) -> None:
        super().prepare()
        offer(self, "clock", base.clock_choices(c for c in self.clocks if c.kind == Clock.Kind.PROJECT))


class ReachOutForm(BaseActionForm):
    kind, title, make = "reach-out", "Reach Out", staticmethod(moves.reach_out)
    shown = ("relation", "action")

    def prepare(self) -> None:
        super().prepare()
        offer(self, "relation", ((r.ref, f"{r} ({signed(r.level)})") for r in self.relations))
