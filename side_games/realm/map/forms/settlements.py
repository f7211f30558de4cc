from django import forms

from campaigns.forms.base import Chips, EditForm, Either, MoveForm, Name, Number, offer
from campaigns.web.guard import Request
from side_games.realm.map.rules.specialisations import RANKS
from side_games.realm.models import Settlement
from side_games.realm.rules.stats import MOST_LEVEL


def _level() -> Number:
    return Number(1, MOST_LEVEL, required=True, initial=1, help_text=f"1 to {MOST_LEVEL}")


class PlaceForm(MoveForm):
    name = Name()
    level = _level()
    mayor = Name(required=False)


class SettlementForm(EditForm):
    name = Name()
    mayor = Name(required=False, help_text="If it ever rebels, she may found a realm of her own.")

    def __init__(self, request: Request, settlement: Settlement) -> None:
        siege = Number(0, MOST_LEVEL, help_text="The Stability that it costs. 0 lifts the siege.")
        super().__init__(
            request, settlement, {"level": _level(), "siege": siege} if request.viewer.is_gm else {}
        )
        if settlement.part_of_id:
            del self.fields["mayor"]


class SpecialiseForm(MoveForm):
    name = Name(label="Skill", help_text="Anything that its people are good at, such as Baking or Archery.")
    rank = forms.ChoiceField(widget=Chips)

    def __init__(self, request: Request, vacancies: dict[str, int]) -> None:
        super().__init__(request, initial={"rank": next(iter(vacancies), RANKS[0])})
        offer(
            self, "rank", [(each, f"{each.capitalize()} ({vacancies.get(each, 0)} free)") for each in RANKS]
        )


class RebellionForm(MoveForm):
    in_rebellion = Either("In rebellion", "At peace", label="It is")


class SecedeForm(MoveForm):
    name = Name(label="The new realm's name")
