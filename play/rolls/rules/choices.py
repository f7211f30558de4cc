"""What a player says about a roll. A roll keeps these, so that it can be amended. Rows go by reference."""

from dataclasses import dataclass

from campaigns.rules.clocks import STANDARD_EFFECT

WHAT_HAPPENED = "What happened: "
"""Starts the chronicle's line for what someone wrote of a complication or a Free Time action."""


@dataclass(frozen=True)
class ActionChoices:
    action: str
    position: str = ""
    """Free Time rolls and safe rolls have none."""
    effect: int = STANDARD_EFFECT
    goal: str = ""
    trade: str = ""
    """What is gained by trading: `effect` or `position`."""
    their_tier: int | None = None
    scale: int = 0
    relation: str = ""
    reputation: str = ""
    factors: tuple[str, ...] = ()
    bonus: tuple[str, ...] = ()
    assistant: str = ""
    push: str = ""
    """How each Push is paid: `stress`, `bargain`, `belief`, or not at all."""
    push_to_act: str = ""
    push_for_die: str = ""
    standing_push: bool = False
    bargain: str = ""
    harm: tuple[int, ...] = ()
    """The levels of Harm that hinder this roll."""
    wild: int = 0
    extra_dice: int = 0
    offers: tuple[str, ...] = ()
    clock: str = ""
    target: str = ""
    """The princess, subject group or topic that it is aimed at."""
    gives: str = "effect"
    """What a Set Up or a command gives: `effect` or `position`."""
    answers: str = ""
    """The proposal, group action or consequence that asked for it."""
    school: str = ""
    reach: int = 1
    extent: int = 0
    is_rolled: bool = True
    happened: str = ""
    """A line for the recap. Only Free Time asks for it."""


@dataclass(frozen=True)
class ResistChoices:
    attribute: str
    harm_level: int = 0
    harm_text: str = ""
    extra_dice: int = 0
    offers: tuple[str, ...] = ()
    roll: str = ""
    """The roll whose consequence it is, if that was only said aloud."""
    answers: str = ""


@dataclass(frozen=True)
class FortuneChoices:
    pool: int = 1
    question: str = ""
    clock: str = ""
    secret: bool = False


@dataclass(frozen=True)
class SubjectChoices:
    subject: str
    how: str = "commanded"
    by: str = ""
    position: str = "risky"
    effect: int = STANDARD_EFFECT
    goal: str = ""
    trade: str = ""
    their_tier: int | None = None
    gives: str = "effect"
    abroad: bool = False
    again: bool = False
    extra_dice: int = 0
    offers: tuple[str, ...] = ()
    clock: str = ""


@dataclass(frozen=True)
class BorderChoices:
    kingdom: str
    their_tier: int = 0
    extra_dice: int = 0
    offers: tuple[str, ...] = ()


@dataclass(frozen=True)
class EngagementChoices:
    affair: str
    approach: str
    detail: str = ""
    questions: tuple[str, ...] = ()
    helpers: int = 0
    meddlers: int = 0
    extra_dice: int = 0
    offers: tuple[str, ...] = ()
