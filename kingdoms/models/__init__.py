from kingdoms.models.kingdom import Asset, Kingdom
from kingdoms.models.project import Project, Stage
from kingdoms.models.subject import Quirk, Subject

__all__ = ["Asset", "Kingdom", "Project", "Quirk", "Stage", "Subject"]
