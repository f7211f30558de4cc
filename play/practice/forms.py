from django import forms

from dice.service import PoolResult, read_pool, roll_pool
from play.practice.rules import POOL, WAYS, Attempt


def _faces() -> forms.Field:
    return forms.RegexField(rf"^[1-6]{{{POOL}}}$", required=False)


class PracticeForm(forms.Form):
    """All that has happened so far is in the address. What it cannot read has not happened yet."""

    way = forms.ChoiceField(choices=[(name, name) for name in WAYS], required=False)
    push = forms.BooleanField(required=False)
    faces = _faces()
    resisted = _faces()

    def _read(self, name: str) -> PoolResult | None:
        faces = self.cleaned_data.get(name)
        return read_pool(POOL, map(int, faces)) if faces else None

    def attempt(self) -> Attempt | None:
        way = WAYS.get(self.cleaned_data.get("way", ""))
        result = self._read("faces")
        if way is None or result is None:
            return None
        return Attempt(way, self.cleaned_data["push"], result, self._read("resisted"))


def new_faces() -> str:
    return "".join(map(str, roll_pool(POOL).faces))
