from play.models.affair import Affair, AppliedStep, OwedStep, Participant, Prop, Trouble
from play.models.deleted import DeletedPrincess
from play.models.discussions import Discussion, Reflection
from play.models.free_time import FreeTimeLine, Report
from play.models.prep import PlannedScene, ScenePart, Secret
from play.models.roll import Roll
from play.models.scene import Aid, Consequence, GroupAction, GroupPart, Proposal, Remark, Scene, Use
from play.models.session import Mark, Recap, Sitting
from play.models.story import Dismissal, DroppedLine

__all__ = [
    "Affair",
    "Aid",
    "AppliedStep",
    "Consequence",
    "DeletedPrincess",
    "Discussion",
    "Dismissal",
    "DroppedLine",
    "FreeTimeLine",
    "GroupAction",
    "GroupPart",
    "Mark",
    "OwedStep",
    "Participant",
    "PlannedScene",
    "Prop",
    "Proposal",
    "Recap",
    "Reflection",
    "Remark",
    "Report",
    "Roll",
    "Scene",
    "ScenePart",
    "Secret",
    "Sitting",
    "Trouble",
    "Use",
]
