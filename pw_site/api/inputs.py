"""What the API is sent. These say only what type each input has: the site's own forms judge the values."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from play.rolls.rules import rolls

# The length makes pydantic refuse half a surrogate pair, which no database can store.
Text = Annotated[str, Field(max_length=20_000)]
_EFFECTS = ", ".join(f"{level} {name}" for level, name in rolls.EFFECTS.items())


def _words(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def _optional(description: str) -> Any:
    return Field(default=None, description=description)


class Input(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    confirmed: list[Text] = Field(
        default=[], description="The `confirm` of each question that you say yes to."
    )

    def as_form_data(self) -> dict[str, Any]:
        return self.model_dump(exclude_none=True, exclude={"confirmed"})


class Tick(Input):
    delta: int = Field(description="Segments to fill, or to clear if negative: −99 to 99.")


class RollInput(Input):
    clock: Text | None = _optional("The ref of a clock for the roll to tick.")
    faces: list[Annotated[int, Field(ge=1, le=6)]] | None = _optional("Real dice. Left out, the site rolls.")

    def as_form_data(self) -> dict[str, Any]:
        return super().as_form_data() | {"faces": " ".join(map(str, self.faces or ()))}


class FortuneRoll(RollInput):
    pool: int = Field(description="How many dice.")
    question: Text | None = _optional("What it is for.")
    secret: bool | None = _optional("Only GMs see it. For GMs.")

    def as_form_data(self) -> dict[str, Any]:
        return super().as_form_data() | {"pool": str(self.pool)}


class ActionRoll(RollInput):
    """The pool comes from the princess's sheet. Whatever is left out is as the roll's form would start."""

    action: Text = Field(description="One of her `actions`, such as `flash`.")
    position: Text | None = _optional(f"One of {_words(rolls.POSITIONS)}. It starts as the scene's.")
    effect: int | None = _optional(f"{_EFFECTS}. It starts as the scene's.")
    goal: Text | None = _optional("What she is trying to do.")
    push: Text | None = _optional("Push for +1 Effect, paid with `stress`, `bargain` or `belief`.")
    push_for_die: Text | None = _optional("The same for +1d, if the house rule is on.")
    push_to_act: Text | None = _optional(
        "The same while she is Incapacitated; empty if it does not hinder this."
    )
    bonus: list[Text] | None = _optional(f"Bonus dice: {_words(rolls.BONUS_DICE)}.")
    factors: list[Text] | None = _optional(f"What it involves: {_words(rolls.FACTORS)}.")
    assistant: Text | None = _optional("The ref of a princess who assists.")
    harm: list[int] | None = _optional("The levels of her Harm that hinder this.")
    trade: Text | None = _optional("What she gains by trading: `effect` or `position`.")
    their_tier: int | None = _optional("The opposing Tier.")
    scale: int | None = _optional("Effect from scale.")
    wild: int | None = _optional("Wild dice.")
    extra_dice: int | None = _optional("Other dice, or fewer if negative.")
    offers: list[Text] | None = _optional("The ids of the offers that she takes, from her odds.")
