"""Model fields that know what they may hold. An import checks each value with its field's validators.

A migration records each of these as the plain Django field that it extends. So a change to a list of choices,
a limit or a JSON shape needs no migration, and no migration imports this module.
"""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any

import pydantic
from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator, MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.module_loading import import_string

from campaigns import limits
from campaigns.rules.lines import Audience, Ref

DIGEST = "[0-9a-f]{32}"

# Only django-stubs makes these generic.
if TYPE_CHECKING:
    _CharField = models.CharField[str, str]
    _TextField = models.TextField[str, str]
    _SmallIntegerField = models.SmallIntegerField[int, int]
    _PositiveSmallIntegerField = models.PositiveSmallIntegerField[int, int]
    _PositiveIntegerField = models.PositiveIntegerField[int, int]
else:
    _CharField = models.CharField
    _TextField = models.TextField
    _SmallIntegerField = models.SmallIntegerField
    _PositiveSmallIntegerField = models.PositiveSmallIntegerField
    _PositiveIntegerField = models.PositiveIntegerField


class PlainInMigrations:
    """Shows migrations the Django field that this one extends, without its choices and validators."""

    def deconstruct(self) -> Any:
        name, _, args, kwargs = super().deconstruct()  # type: ignore[misc]
        kwargs.pop("choices", None)
        kwargs.pop("validators", None)
        plain = next(base for base in type(self).__mro__ if base.__module__.startswith("django."))
        return name, f"django.db.models.{plain.__name__}", args, kwargs

    def clone(self) -> Any:
        # Django's own would call this class, with only the plain field's arguments.
        _, path, args, kwargs = self.deconstruct()
        return import_string(path)(*args, **kwargs)


class Shaped(PlainInMigrations):
    """Holds only what fits `shape`, which is any type that pydantic can check."""

    shape: Any

    @cached_property
    def _adapter(self) -> pydantic.TypeAdapter[Any]:
        return pydantic.TypeAdapter(self.shape)

    def run_validators(self, value: Any) -> None:
        # Not one of `validators`, because Django does not run those on "", [] or {}.
        try:
            self._adapter.validate_python(value)
        except pydantic.ValidationError as error:
            raise ValidationError(error.errors()[0]["msg"], code="shape") from error
        super().run_validators(value)  # type: ignore[misc]


class ShapedJSONField(Shaped, models.JSONField):
    def __init__(self, *args: Any, shape: Any, **kwargs: Any) -> None:
        self.shape = shape
        super().__init__(*args, **kwargs)


class RefField(Shaped, _CharField):
    """A random name such as `new_ref` makes."""

    shape = Ref

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        kwargs.setdefault("max_length", 12)
        super().__init__(*args, **kwargs)

    def run_validators(self, value: Any) -> None:
        if self.blank and value == "":
            return
        super().run_validators(value)


class AudienceField(Shaped, _TextField):
    """Who may see the row: see `campaigns.rules.audience`."""

    shape = Audience


class OneOfField(PlainInMigrations, _CharField):
    """One of the names in `choices`: a list of them, or anything that Django takes as choices."""

    def __init__(self, *args: Any, choices: Any, **kwargs: Any) -> None:
        if isinstance(choices, list | tuple) and all(isinstance(name, str) for name in choices):
            choices = {name: name.capitalize() for name in choices}
        kwargs["choices"] = choices
        super().__init__(*args, **kwargs)


class NotesField(PlainInMigrations, _TextField):
    default_validators = [MaxLengthValidator(limits.NOTES)]


class LongNotesField(PlainInMigrations, _TextField):
    default_validators = [MaxLengthValidator(limits.ENTRY)]


class GameSessionField(PlainInMigrations, _PositiveIntegerField):
    """The number of a game session."""

    default_validators = [MaxValueValidator(limits.GAME_SESSIONS)]


class PipsField(PlainInMigrations, _PositiveSmallIntegerField):
    """A count that is drawn pip by pip, or becomes dice, and so must stay small."""

    default_validators = [MaxValueValidator(limits.PIPS)]


class SignedPipsField(PlainInMigrations, _SmallIntegerField):
    default_validators = [MinValueValidator(-limits.PIPS), MaxValueValidator(limits.PIPS)]


class WebPField(Shaped, _TextField):
    """The digest of a `PictureFile` that is no longer than `side` pixels either way."""

    shape = Annotated[str, pydantic.Field(pattern=f"^{DIGEST}$")]

    def __init__(self, *args: Any, side: int, **kwargs: Any) -> None:
        self.side = side
        super().__init__(*args, **kwargs)
