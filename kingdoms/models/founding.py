"""What a group says while it founds a kingdom together."""

from django.db import models

from campaigns import limits
from campaigns.fields import RefField
from campaigns.models import CampaignRow, Member


class Answer(CampaignRow):
    topic = "founding"
    most_imported = limits.IMPORTED_ROWS

    # Empty until there is a kingdom. A reference, so that a vote is never in the way of an undo.
    kingdom_ref = RefField(blank=True, default="")
    question = models.CharField(max_length=20)
    # A rule entry's key, a row's ref, or someone's own words.
    value = models.CharField(max_length=limits.SENTENCE, blank=True)

    class Meta(CampaignRow.Meta):
        abstract = True


class Idea(Answer):
    """A suggested answer. It has no author."""


class Ballot(Answer):
    """A player's vote."""

    voter = models.ForeignKey(Member, models.RESTRICT, related_name="+")

    class Meta(Answer.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["voter", "kingdom_ref", "question"], name="one_ballot_each"),
        ]


class Decision(Answer):
    """A GM's answer, which waits here for the rest of its step. It is empty if she skipped the question."""

    class Meta(Answer.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["campaign", "kingdom_ref", "question"], name="one_decision_each"),
        ]
