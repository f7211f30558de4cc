from play.models.affair import Affair, AppliedStep, FreeTimeLine, Participant, Reflection, Trouble
from play.models.roll import Roll
from play.models.scene import Aid, Consequence, GroupAction, GroupPart, Proposal, Remark, Scene, Use

__all__ = [
    "Affair",
    "Aid",
    "AppliedStep",
    "Consequence",
    "FreeTimeLine",
    "GroupAction",
    "GroupPart",
    "Participant",
    "Proposal",
    "Reflection",
    "Remark",
    "Roll",
    "Scene",
    "Trouble",
    "Use",
]
