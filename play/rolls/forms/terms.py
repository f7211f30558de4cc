"""A roll's form starts from the GM's terms, and follows them for as long as it is open."""

from typing import Any

from django import forms

from play.models.scene import Terms
from play.rolls.forms.base import RollForm

_BEGAN = "began_terms"


def _as_sent(value: object) -> str:
    return "" if value is None else str(value)


class FollowsTerms(RollForm):
    """A term that is posted as the form began it means "as the GM says". Any other is the player's own."""

    began_terms = forms.CharField(required=False, max_length=60, widget=forms.HiddenInput)

    def follow(self, source: Terms, **more: Any) -> None:
        """Call from `prepare`. `more` are other values to start from."""
        now = [_as_sent(value) for value in source.terms.values()]
        if not self.is_bound:
            self.initial = {**more, **source.terms, _BEGAN: ",".join(now), **self.initial}
            return
        began = self.given(_BEGAN).split(",")
        if len(began) != len(now) or began == now:
            return
        data: Any = self.data.copy()  # type: ignore[attr-defined]
        data[_BEGAN] = ",".join(now)
        self.followed = [_BEGAN]
        for name, before, after in zip(source.terms, began, now, strict=True):
            if before != after and name in data and _as_sent(data[name]) == before:
                data[name] = after
                self.followed.append(name)
        self.data = data
