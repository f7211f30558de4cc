"""What a rule entry holds. Fixtures, the admin and homebrew all pass through this."""

import difflib
import re
from collections.abc import Collection
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from catalogue.rules import table_dice, vocabulary
from catalogue.rules.actions import ACTIONS, ATTRIBUTES
from catalogue.rules.conditions import STATES, Condition, Count
from catalogue.rules.facts import GAME_KINDS, GameKind, facts_of, read_facts
from catalogue.rules.labelled import Labelled
from catalogue.rules.targets import AT_ONCE, UNMEASURED, Target

KINDS = {
    "topic": "Rules",
    "attribute": "Attributes",
    "action": "Actions",
    "court": "Courts",
    "ability": "Abilities",
    "companion": "Companions",
    "school": "Spell schools",
    "scar": "Heart scars",
    "focus": "Focuses",
    "improvement": "Improvements",
    "boon": "Boons",
    "strength": "Subject strengths",
    "weakness": "Subject weaknesses",
    "faction": "Factions",
    "measure": "Faction measures",
    "approach": "Approaches",
    "obsession": "Obsessions",
    "table": "Random tables",
}
MOST_MODIFIERS = 20
DETAILS_OF: dict[str, tuple[str, ...]] = {
    "topic": ("section",),
    "court": ("branch", "role", "dots"),
    "ability": ("court", "takes", "choose"),
    "companion": ("options", "picks"),
    "focus": ("triggers",),
    "improvement": ("takes", "slots", "requires", "choose"),
    "boon": ("takes", "requires", "choose", "actions"),
    "strength": ("choose",),
    "faction": ("code", "tier", "clocks"),
    "approach": ("detail",),
    "table": ("dice", "rows"),
}
FIXED_KINDS = {"attribute": ATTRIBUTES, "action": ACTIONS}
_ROW_EFFECT = re.compile(r"\s*\{([a-z-]+)\}$")


def add_kind(name: str, kind: GameKind) -> None:
    """For a side game's own kinds of entry."""
    KINDS[name] = kind.heading
    DETAILS_OF[name] = ()
    GAME_KINDS[name] = kind


def _unknown(value: str, known: Collection[str], what: str) -> ValueError:
    message = f"{value[:60]!r} is not {what}."
    close = difflib.get_close_matches(value[:60], known, n=1)
    if close:
        message += f" Did you mean {close[0]!r}?"
    return ValueError(message)


def _one_of(known: Collection[str], what: str, optional: bool = False) -> AfterValidator:
    def check(value: str) -> str:
        if value in known or (optional and not value):
            return value
        raise _unknown(value, known, what)

    return AfterValidator(check)


def _member_of(members: type[Labelled], what: str, optional: bool = False) -> BeforeValidator:
    """Pydantic's own message would list every member, where this one names the likeliest."""
    known = [member.value for member in members]

    def check(value: object) -> str:
        name = str(value).strip()
        if name in known or (optional and not name):
            return name
        raise _unknown(name, known, what)

    return BeforeValidator(check)


def _storable(text: str) -> str:
    if re.search("[\0\ud800-\udfff]", text):
        raise ValueError("Text cannot hold a null character or half of a pair.")
    return text


def split_row(row: str) -> tuple[str, str]:
    """A table row's text, and the effect that it ends with."""
    match = _ROW_EFFECT.search(row)
    if match is None:
        return row, ""
    return row[: match.start()], match[1]


def _may_end_with(known: Collection[str]) -> AfterValidator:
    def check(row: str) -> str:
        _, mark = split_row(row)
        if mark and mark not in known:
            raise ValueError(f"{{{mark}}} means nothing here. Use one of {', '.join(known)}.")
        return row

    return AfterValidator(check)


def _rollable(dice: str) -> str:
    table_dice.results(dice)
    return dice


def _in_sheet_order(actions: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(each for each in ACTIONS if each in actions)


Phrase = Annotated[str, Field(max_length=120), AfterValidator(_storable)]
Phrases = Annotated[tuple[Phrase, ...], Field(max_length=30)]
Action = Annotated[str, _one_of(ACTIONS, "an Action")]
KnownCondition = Annotated[Condition, _member_of(Condition, "a condition")]
TableRow = Annotated[
    str,
    Field(min_length=1, max_length=1000),
    AfterValidator(_storable),
    _may_end_with(vocabulary.ROW_EFFECTS),
]


class _Strict(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True
    )


class Modifier(_Strict):
    target: Annotated[Target, _member_of(Target, "a target")]
    amount: int = Field(0, ge=-99, le=99)
    when: tuple[KnownCondition, ...] = Field((), max_length=3)
    unless: tuple[KnownCondition, ...] = Field((), max_length=2)
    per: Annotated[Count | Literal[""], _member_of(Count, "a count", optional=True)] = ""
    offer: Phrase = ""
    """With a label the modifier is a tick-box, for the table to judge. Without one it is automatic."""
    once: Annotated[str, _one_of(vocabulary.PERIODS, "scene, affair or session", optional=True)] = ""
    alone: bool = False
    """It counts once however often the entry is held, and excludes the entry's other such offers."""
    shared: bool = False
    """Every princess of its holder's kingdom has it too."""

    @model_validator(mode="after")
    def _has_a_fitting_amount(self) -> Self:
        if self.target in UNMEASURED and (self.amount or not self.when):
            raise ValueError("A reminder or a ban has no amount, and needs a condition that says when.")
        if self.target not in UNMEASURED and not self.amount:
            raise ValueError("An amount of 0 would change nothing.")
        if self.target in AT_ONCE and not set(self.when) - {Condition.CHOSEN, *STATES}:
            raise ValueError("What happens at once needs a moment or a roll as its condition.")
        if set(self.when) & set(self.unless):
            raise ValueError("It could never apply: the same condition is under both when and unless.")
        if self.once and not self.offer:
            raise ValueError("Only a tick-box can be used up. Give it a label.")
        return self


class Details(_Strict):
    """Each kind uses those that `DETAILS_OF` lists."""

    section: Phrase = ""
    branch: Phrase = ""
    role: Phrase = ""
    dots: dict[Action, Annotated[int, Field(ge=1, le=2)]] = {}
    court: Phrase = ""
    takes: int = Field(1, ge=0, le=99)
    slots: int = Field(1, ge=0, le=99)
    requires: Phrase = ""
    choose: Annotated[str, _one_of(vocabulary.CHOICES, "a kind of choice", optional=True)] = ""
    actions: Annotated[tuple[Action, ...], AfterValidator(_in_sheet_order)] = Field((), max_length=12)
    options: Phrases = ()
    picks: int = Field(0, ge=0, le=30)
    triggers: tuple[Annotated[Phrase, _may_end_with(vocabulary.TRIGGER_SIGNS)], ...] = Field(
        (), max_length=30
    )
    code: Phrase = ""
    tier: int = Field(0, ge=0, le=10)
    clocks: Phrases = ()
    detail: Phrase = ""
    dice: Annotated[Phrase, AfterValidator(_rollable)] = ""
    """Such as 2d6 or d66. It is empty for a table that is rolled on one die."""
    rows: tuple[TableRow, ...] = Field((), max_length=table_dice.MOST_ROWS)
    """Each is equally likely, whatever the dice."""
    facts: dict[str, Any] = Field({}, max_length=40)
    """Only for a side game's kinds, which say what they hold."""

    @field_validator("rows")
    @classmethod
    def _fit_the_dice(cls, rows: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        """A pack that is written by hand may give each total once."""
        dice = info.data.get("dice")
        if not dice:
            return rows
        totals = len(table_dice.numbers_on(dice))
        if len(rows) == totals:
            return table_dice.weighted(dice, rows)
        results = table_dice.results(dice)
        if len(rows) != len(results) or len(set(zip(results, rows, strict=True))) != totals:
            raise ValueError(f"A {dice} table needs {totals} rows, one for each result in order.")
        return rows


class Rule(_Strict):
    kind: Annotated[str, _one_of(KINDS, "a kind of entry")]
    slug: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)
    name: Phrase = Field(min_length=1)
    summary: Annotated[str, Field(min_length=1, max_length=4000), AfterValidator(_storable)]
    also: Phrases = ()
    """Its other names."""
    details: Details = Details()
    modifiers: tuple[Modifier, ...] = Field((), max_length=MOST_MODIFIERS)
    retired: bool = False

    @field_validator("details")
    @classmethod
    def _has_its_kinds_facts(cls, details: Details, info: ValidationInfo) -> Details:
        if not details.facts or "kind" not in info.data:
            return details
        return details.model_copy(update={"facts": read_facts(info.data["kind"], details.facts)})

    @property
    def paragraphs(self) -> list[str]:
        return [line for line in self.summary.splitlines() if line.strip()]

    def fact(self, name: str) -> Any:
        return self.details.facts.get(name, facts_of(self.kind)[name].default)

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if self.modifiers and self.kind in GAME_KINDS:
            raise ValueError("A side game's entry has no modifiers.")
        used = self.details.model_dump(exclude_defaults=True, exclude={"facts"})
        stray = sorted(used.keys() - set(DETAILS_OF.get(self.kind, ())))
        if stray:
            raise ValueError(f"An entry of kind {self.kind} has no {', '.join(stray)}.")
        fixed = FIXED_KINDS.get(self.kind)
        if fixed and (self.slug not in fixed or self.name.lower() != self.slug or self.retired):
            raise ValueError(f"The names of the {KINDS[self.kind]} are fixed. Only their summaries change.")
        if self.kind == "table" and not self.details.rows:
            raise ValueError("A random table needs at least one row.")
        needs_a_choice = any(Condition.CHOSEN in each.when + each.unless for each in self.modifiers)
        if needs_a_choice and not self.details.choose:
            raise ValueError("A modifier depends on what was chosen, but the entry has nothing to choose.")
        if self.details.picks > len(self.details.options):
            raise ValueError("There are fewer options than picks.")
        return self

    @cached_property
    def key(self) -> str:
        """How sheets refer to it, such as `boon/heartful`."""
        return f"{self.kind}/{self.slug}"

    @property
    def hint(self) -> str:
        """The first sentence of its summary."""
        return self.paragraphs[0].partition(". ")[0].rstrip(".")

    def as_data(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


_PLAINER_MESSAGES = {
    "extra_forbidden": "There is no such field.",
    "missing": "This is missing.",
    "model_type": "This should be a set of named fields.",
    "tuple_type": "This should be a list.",
    "string_pattern_mismatch": "Use small letters, digits and single hyphens.",
}


def mistakes(error: ValidationError) -> list[tuple[str, str]]:
    """Each mistake's top-level field, and a sentence that says where it is."""
    found = []
    for each in error.errors():
        message = _PLAINER_MESSAGES.get(each["type"]) or each["msg"].removeprefix("Value error, ")
        place = each["loc"]
        if place:
            # People count a list's items from 1.
            where = " ".join(str(part + 1) if isinstance(part, int) else part for part in place)
            found.append((str(place[0]), f"{where}: {message}"))
        else:
            found.append(("", message))
    return found
