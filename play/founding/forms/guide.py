"""The forms of the founding guide, and the move that each step makes."""

from typing import Any, ClassVar

from django import forms

from campaigns import limits
from campaigns.engine.kinds import AnyMove
from campaigns.forms.base import MoveForm, Name, Text, offer
from campaigns.models.base import new_ref
from campaigns.web.guard import Request
from catalogue.queries import book_of
from factions.forms import GroupField
from kingdoms.forms.sheet import AssetForm, FocusForm
from kingdoms.forms.subjects import NewSubjectForm
from kingdoms.models import Kingdom
from kingdoms.rules.founding import START
from play.founding import moves
from play.founding.queries import answer, asset_of, can_be_corrected, place_key, relation_named, subjects_of
from play.founding.rules import NEIGHBOURS, QUESTIONS
from play.founding.together.asking import Asking
from play.rolls.forms.base import faces_field


class MoveInForm(FocusForm):
    field_order = ["name"]

    name = Name(label="Kingdom name")


class StartForm(MoveInForm):
    patron = forms.ChoiceField(help_text="It sponsored the kingdom: relations start at +1.")
    opposed = forms.ChoiceField(
        label="Opposed faction", help_text="It was against it: relations start at −1."
    )
    jealous = forms.ChoiceField(
        label="Is the kingdom its patron's favourite?",
        required=False,
        help_text="Then the patron starts at +2, and a faction that resents it drops by 1.",
    )

    def __init__(self, request: Request, **kwargs: Any) -> None:
        super().__init__(request, **kwargs)
        factions = sorted(book_of(self.viewer.campaign).of("faction"), key=lambda rule: rule.name)
        with_tiers = [(rule.key, f"{rule.name} (Tier {rule.details.tier})") for rule in factions]
        resenting = [(rule.key, f"Yes, resented by {rule.name}") for rule in factions]
        offer(self, "patron", [("", "Choose…"), *with_tiers])
        offer(self, "opposed", [("", "Choose…"), *with_tiers])
        offer(self, "jealous", [("", "No"), *resenting])


class FoundingForm(StartForm):
    page = forms.SlugField(initial=new_ref, required=False, max_length=12, widget=forms.HiddenInput)


def _story(question: str) -> forms.Field:
    asks = QUESTIONS[question].asks.format(it="that kingdom")
    return Text(limits.SENTENCE, rows=2, label=QUESTIONS[question].label, help_text=asks)


class _PlacesForm(MoveForm):
    stories: ClassVar[dict[str, str]]
    """Each field whose answer goes to the journal, with its place."""

    def arguments(self) -> dict[str, Any]:
        values = dict(self.cleaned_data)
        told = {name: values.pop(name) for name in self.stories}
        # A form that did not ask leaves the answer as it is.
        return values | {"stories": {name: words for name, words in told.items() if name in self.data}}

    def show_stories(self, kingdom: Kingdom) -> None:
        for name, place in self.stories.items():
            self.initial[name] = answer(kingdom, place_key(place), name)


class HomeForm(_PlacesForm):
    stories = {"rooms": "castle", "view": "castle"}
    folded = tuple(stories)
    fold_label = "More about the castle, for the journal"

    terrain = Text(
        rows=3, help_text="Meadows, crystal, clouds, cake? Where does it give way to the wild lands?"
    )
    castle = Text(rows=3, help_text="Small and a bit crooked. What does a visitor see?")
    coterie = Name(required=False, help_text="What the princesses call themselves, if anything.")
    rooms = _story("rooms")
    view = _story("view")


class NeighboursForm(_PlacesForm):
    stories = {f"{part}_story": part for part in NEIGHBOURS}
    folded = (*stories, "faces")
    fold_label = "More about them, and real dice"

    friend = Name(label="A frontier kingdom that likes you", help_text="Tier 1, relations +1.")
    rival = Name(label="A frontier kingdom that does not", help_text="Tier 1, relations −1.")
    settled = Name(
        label="The kingdom in the controlled lands",
        help_text="Tier 2. A fortune roll sets relations: −1 on 1 to 3, 0 on 4 or 5, +1 on a 6.",
    )
    friend_story = _story("friend_story")
    rival_story = _story("rival_story")
    settled_story = _story("settled_story")
    faces = faces_field()


_GROUP_LABELS = {
    "favour": "A faction besides the patron helped with it (+1)",
    "grudge": "It upset a neighbour, or a neighbour's patron (−1)",
}
MOVES: dict[str, AnyMove] = {
    START: moves.correct_start,
    "home": moves.describe_home,
    "neighbours": moves.meet_neighbours,
    "favour": moves.first_improvement,
    "grudge": moves.second_improvement,
    "boon": moves.first_boon,
    "subjects": moves.first_subjects,
}


def show_decisions(form: MoveForm, kingdom: Kingdom | None) -> None:
    """Fill in what the table has decided of the present step."""
    decided = Asking(form.viewer, kingdom).decided
    step = kingdom.founding if kingdom else START
    fields = {step: "name" if step == "subjects" else "rule", f"{step}_group": "group"}
    for question, value in decided.items():
        if value:
            form.initial[fields.get(question, question)] = value


def step_form(request: Request, kingdom: Kingdom, step: str) -> MoveForm:
    """That of a step that was taken already shows what it made."""
    form = _step_form(request, kingdom, step)
    if step == kingdom.founding:
        show_decisions(form, kingdom)
    return form


def _step_form(request: Request, kingdom: Kingdom, step: str) -> MoveForm:
    if step == START:
        return _start_form(request, kingdom)
    if step == "home":
        return _home_form(request, kingdom)
    if step == "neighbours":
        return _neighbours_form(request, kingdom)
    form = _subjects_form(request, kingdom) if step == "subjects" else _asset_form(request, kingdom, step)
    # Whatever comes with the founding is free.
    del form.fields["is_free"], form.fields["is_set_up"]
    return form


def _start_form(request: Request, kingdom: Kingdom) -> MoveForm:
    initial = {part: answer(kingdom, START, part) for part in ("patron", "opposed", "jealous")}
    form = StartForm(request, initial={"name": kingdom.name, "focus": kingdom.focus, **initial})
    for part in ("patron", "opposed"):
        # One that the table skipped can stay so.
        form.fields[part].required = bool(initial[part])
    return form


def _home_form(request: Request, kingdom: Kingdom) -> MoveForm:
    form = HomeForm(
        request, initial={name: getattr(kingdom, name) for name in ("terrain", "castle", "coterie")}
    )
    form.show_stories(kingdom)
    return form


def _neighbours_form(request: Request, kingdom: Kingdom) -> MoveForm:
    form = NeighboursForm(request)
    form.show_stories(kingdom)
    for part in NEIGHBOURS:
        if relation := relation_named(kingdom, answer(kingdom, "neighbours", part)):
            form.initial[part] = relation.faction.name
        elif can_be_corrected(kingdom, "neighbours"):
            form.fields[part].required = False
    if answer(kingdom, "neighbours", "fortune"):
        form.fields["faces"].help_text = "Leave this empty to keep the roll that was made."
    return form


def _subjects_form(request: Request, kingdom: Kingdom) -> MoveForm:
    form = NewSubjectForm(request, kingdom)
    form.fields.pop("are_fairies", None)
    if subjects := subjects_of(kingdom):
        form.initial.update(name=subjects.name, trait=subjects.trait)
        form.offer_quirks(kingdom, list(subjects.quirks.all()))
    return form


def _asset_form(request: Request, kingdom: Kingdom, step: str) -> MoveForm:
    kind = "boon" if step == "boon" else "improvement"
    form = AssetForm(request, kingdom, kind, replacing=asset_of(kingdom, step))
    if step in _GROUP_LABELS:
        form.fields["group"] = GroupField(
            request.viewer, none="Nobody", label=_GROUP_LABELS[step], required=False
        )
        form.initial["group"] = answer(kingdom, step, "group")
    return form
