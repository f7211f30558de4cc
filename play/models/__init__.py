from play.models.affair import Affair, AppliedStep, FreeTimeLine, Reflection, Trouble
from play.models.roll import Roll

__all__ = ["Affair", "AppliedStep", "FreeTimeLine", "Reflection", "Roll", "Trouble"]
