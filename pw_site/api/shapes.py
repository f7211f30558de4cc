"""What the API answers with."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field


class Problem(BaseModel):
    """Every error."""

    error: str = Field(description="A fixed word to branch on, such as `refused` or `needs_confirmation`.")
    message: str = Field(description="A sentence to show to people.")
    fields: dict[str, list[str]] = Field(default={}, description="The inputs at fault.")
    details: list[str] = Field(default=[], description="What a question is about.")
    confirm: str | None = Field(default=None, description="To go ahead, send again with this in `confirmed`.")


class Campaign(BaseModel):
    slug: str
    name: str
    game_session: int
    role: str = Field(description="Yours: `gm`, `player` or `watcher`.")


class Clock(BaseModel):
    """A name-only clock has no kind and no counts, except for a GM."""

    ref: str
    name: str
    visibility: Literal["public", "name-only", "secret"]
    kind: str | None
    filled: int | None
    segments: int | None
    when_full: str = Field(default="", description="What happens when a big picture clock fills.")


class Reason(BaseModel):
    """One line of a sum."""

    label: str
    amount: int


class Track(BaseModel):
    value: int
    limit: int | None


class Rule(BaseModel):
    """An entry of the rules."""

    key: str
    name: str


class Kingdom(BaseModel):
    ref: str
    name: str
    focus: Rule
    fallen: bool
    stats: dict[str, Track] = Field(description="Such as `tier`, `treasure`, `standing` and `chaos`.")


class Subjects(BaseModel):
    ref: str
    name: str
    trait: str
    quality: int
    scale: int
    harm: int


class Relation(BaseModel):
    name: str
    level: int
    clock: Clock | None


class Project(BaseModel):
    name: str
    clocks: list[Clock]


class KingdomSheet(Kingdom):
    step: str = Field(description="Where its game session stands, such as `affair` or `free-time`.")
    waits_for: list[str] = Field(description="The refs of the princesses whom the step waits for.")
    coterie: str
    terrain: str
    castle: str
    notes: str
    improvements: list[Rule]
    boons: list[Rule]
    measures: list[Rule]
    subjects: list[Subjects]
    relations: list[Relation]
    projects: list[Project]


class Harm(BaseModel):
    level: int
    text: str


class Belief(BaseModel):
    text: str
    is_shattered: bool


class Hold(BaseModel):
    name: str
    count: int


class Item(BaseModel):
    name: str
    is_fine: bool


class Princess(BaseModel):
    ref: str
    name: str
    pronouns: str
    kingdom: str = Field(description="Its ref.")
    player: str | None = Field(description="Who holds her. With nobody, the GMs do.")
    court: Rule
    is_npc: bool
    is_retired: bool
    stress: Track
    spark: Track
    harm: list[Harm]
    actions: dict[str, int]
    attributes: dict[str, int]
    xp: dict[str, Track]
    abilities: list[Rule]
    scars: list[Rule]
    companions: list[Rule]


class PrincessSheet(Princess):
    specialty: str
    weapon: str
    indulgence: str
    beliefs: list[Belief]
    items: list[Item]
    holds: list[Hold]
    notes: str
    private_notes: str = Field(description="Empty, except for her player and the GMs.")
    gm_text: str = Field(description="Her GM-only part. Empty, except for a GM.")


class Dice(BaseModel):
    faces: list[int]
    counted: list[int] = Field(
        default=[], description="The places in `faces`, from 0, of the dice that count."
    )
    outcome: str | None = Field(
        default=None, description="`fumble`, `failure`, `partial`, `success` or `critical`."
    )
    why: str = ""
    typed: bool = Field(default=False, description="Whether these were real dice.")
    sides: int = 6
    label: str = Field(default="", description="A side game's own word for the outcome.")
    meaning: str = Field(default="", description="What the roll means, such as `Costs 2 Stress`.")
    effect: list[Reason] = []


class Line(BaseModel):
    text: str
    is_secret: bool
    reasons: list[Reason] = Field(description="The sum behind its number.")
    dice: Dice | None


class Entry(BaseModel):
    """One move, with the lines of it that you may see."""

    ref: str
    kind: str
    actor: str
    created_at: datetime
    game_session: int
    undone: bool
    lines: list[Line]


class ChroniclePage(BaseModel):
    entries: list[Entry] = Field(description="Oldest first.")
    older: str | None = Field(description="Send as `before` for the page before. Null at the beginning.")
    newer: str | None = Field(description="Send as `after` for the next page, or to poll.")
    has_newer: bool


class Offer(BaseModel):
    """Something on her sheet that applies if the fiction says so."""

    id: str
    label: str


class Odds(BaseModel):
    pool: int
    reasons: list[Reason]
    chances: dict[str, float]
    offers: list[Offer]


class Result(BaseModel):
    entry: Entry | None = Field(description="Null if the move changed nothing.")


class TickResult(Result):
    clock: Clock | None = Field(description="As it stands now, unless filling it removed it.")
