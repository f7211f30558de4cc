from typing import Any

from django import forms

from campaigns import limits
from campaigns.forms.base import Chips, EditForm, Either, MoveForm, Name, Number, Text, offer
from campaigns.forms.clocks import NewClockForm, when_full_field
from campaigns.models import Member
from campaigns.rules.clocks import FEWEST_SEGMENTS, MOST_SEGMENTS
from campaigns.rules.sums import signed
from campaigns.web.guard import Request
from catalogue.forms.entries import HomebrewForm
from catalogue.queries import book_of
from catalogue.rules.entries import Rule
from factions import queries
from factions.emblems import COLOURS, GLYPHS, Emblem
from factions.models import Faction, Relation
from factions.rules import ALLIED, STANCES, WAR
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import kingdoms


class GroupField(forms.ChoiceField):
    """A group that is in the story, a faction of the catalogue, or a kingdom of the campaign.

    With `new_to`, it offers only the groups that are not yet on that kingdom's board.
    """

    def __init__(
        self, viewer: Member, new_to: Kingdom | None = None, none: str = "Choose…", **kwargs: Any
    ) -> None:
        known = queries.known_factions(viewer)
        known_keys = {faction.rule for faction in known}
        entries = [rule for rule in book_of(viewer.campaign).of("faction") if rule.key not in known_keys]
        neighbours = []
        if new_to:
            # A kingdom that is already a faction is listed among the factions.
            listed = {new_to.pk, *(faction.realm_id for faction in known)}
            neighbours = [kingdom for kingdom in kingdoms(viewer) if kingdom.pk not in listed]
            met = {relation.faction_id for relation in new_to.relations.all()}
            known = [faction for faction in known if faction.pk not in met and faction.realm_id != new_to.pk]

        self.rows = {row.ref: row for row in (*known, *neighbours)}
        from_the_catalogue = [(rule.key, f"{rule.name} (Tier {rule.details.tier})") for rule in entries]
        groups = {
            # A catalogue faction goes by its key, so that an open form still works once it has been met.
            "In the story": [(each.rule or each.ref, f"{each} (Tier {each.current_tier})") for each in known],
            "This campaign's kingdoms": [(each.ref, f"{each} (Tier {each.tier})") for each in neighbours],
            "Factions": sorted(from_the_catalogue, key=lambda choice: choice[1]),
        }
        choices = [(heading, options) for heading, options in groups.items() if options]
        super().__init__(choices=[("", none), *choices], **kwargs)

    def clean(self, value: Any) -> Any:
        """A faction's or a kingdom's row, or else the key of a catalogue entry."""
        value = super().clean(value)
        return self.rows.get(value, value)


def _level_field() -> forms.Field:
    return Number(WAR, ALLIED, initial=0, label="Relations")


def _bond_field() -> forms.Field:
    return forms.ChoiceField(
        label="To the kingdom it is",
        choices=[("", "Nothing special"), *Relation.Bond.choices],
        required=False,
    )


class MeetFactionForm(MoveForm):
    level = _level_field()
    bond = _bond_field()

    def __init__(self, request: Request, kingdom: Kingdom) -> None:
        super().__init__(request)
        self.fields = {"group": GroupField(self.viewer, kingdom, label="Who"), **self.fields}


class InventFactionForm(MoveForm):
    name = Name()
    kind = forms.ChoiceField(
        choices=[(kind, label) for kind, label in Faction.Kind.choices if kind != Faction.Kind.MONSTERS],
        initial=Faction.Kind.FACTION,
        widget=Chips,
    )
    tier = Number(0, 10, initial=1)
    level = _level_field()
    bond = _bond_field()
    notes = Text(rows=2, help_text="Players can read these.")

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        if "neighbour" in request.GET:
            self.initial.update(kind=Faction.Kind.KINGDOM, bond=Relation.Bond.NEIGHBOUR)


class DescribeFactionForm(EditForm):
    name = Name()
    tier = Number(0, 10)
    notes = Text(help_text="Players can read these.")

    def __init__(self, request: Request, faction: Faction) -> None:
        super().__init__(request, faction)
        if not faction.has_own_name:
            del self.fields["name"], self.fields["tier"]
        if faction.is_secret:
            self.fields["notes"].help_text = "Once it has notes, players can see this faction and read them."


class FactionForm(DescribeFactionForm):
    """The same, with what it is to one kingdom."""

    field_order = ["name", "tier", "bond", "notes"]

    bond = _bond_field()

    def __init__(self, request: Request, relation: Relation) -> None:
        super().__init__(request, relation.faction)
        self.initial["bond"] = relation.bond

    def arguments(self) -> dict[str, Any]:
        edits = super().arguments()["edits"]
        return {"bond": edits.values.pop("bond"), "edits": edits}


class EmblemChoices(forms.RadioSelect):
    """Each choice's label is its emblem, which the template draws."""

    template_name = "factions/_emblem_choices.html"


class EmblemForm(MoveForm):
    colour = forms.ChoiceField(widget=EmblemChoices)
    glyph = forms.ChoiceField(widget=EmblemChoices, label="Drawing")

    def __init__(self, request: Request, faction: Faction) -> None:
        now = faction.emblem
        super().__init__(request, initial={"glyph": now.glyph, "colour": now.colour})
        offer(self, "colour", [(colour, Emblem(now.glyph, colour)) for colour in COLOURS])
        offer(self, "glyph", [(glyph, Emblem(glyph, now.colour)) for glyph in GLYPHS])


class ChangeRelationsForm(MoveForm):
    delta = forms.TypedChoiceField(
        label="Change by",
        choices=[(amount, signed(amount)) for amount in (-2, -1, 1, 2)],
        coerce=int,
        initial=1,
        widget=Chips,
    )
    reason = Name(
        limits.SENTENCE, label="Why", required=False, help_text="Players read this in the faction's history."
    )


class ReputationForm(MoveForm):
    reputation = Name(
        required=False, help_text="A word or a phrase, such as “helpful”. Leave it empty for none."
    )
    earns_xp = forms.BooleanField(label="A new one earns 1 Kingdom XP", required=False, initial=True)


class BigPictureClockForm(NewClockForm):
    def __init__(self, request: Request) -> None:
        initial = {
            "segments": 8,
            "faction": request.GET.get("faction", ""),
            "name": request.GET.get("name", ""),
        }
        super().__init__(request, initial=initial)
        del self.fields["kind"]
        self.fields = {"faction": GroupField(self.viewer, label="Led by"), **self.fields}
        self.fields["when_full"] = when_full_field()
        self.order_fields(["faction", "name", "when_full"])


class StanceForm(MoveForm):
    stance = forms.TypedChoiceField(choices=STANCES, coerce=int, initial=1, widget=Chips)
    is_lasting = Either("Until it changes", "This game session", label="For how long", initial=True)
    leads = forms.BooleanField(label="It takes the lead", required=False)

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.fields = {"faction": GroupField(self.viewer), **self.fields}


class MeasureForm(HomebrewForm):
    folded = ()

    sessions = Number(label="Ends after this many game sessions", help_text="Counting this one.")
    segments = Number(FEWEST_SEGMENTS, MOST_SEGMENTS, label="Or when a clock of this size fills")

    def __init__(self, request: Request, like: Rule | None) -> None:
        super().__init__(request, "measure", like=like)
        self.fields = {"faction": GroupField(self.viewer), **self.fields}
        del self.fields["also"], self.fields["retired"]
