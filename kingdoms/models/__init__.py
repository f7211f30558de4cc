from kingdoms.models.founding import Ballot, Decision, Idea
from kingdoms.models.kingdom import Asset, DeletedKingdom, Kingdom
from kingdoms.models.likeness import Likeness
from kingdoms.models.project import Project, Stage
from kingdoms.models.subject import Quirk, Subject

__all__ = [
    "Asset",
    "Ballot",
    "Decision",
    "DeletedKingdom",
    "Idea",
    "Kingdom",
    "Likeness",
    "Project",
    "Quirk",
    "Stage",
    "Subject",
]
