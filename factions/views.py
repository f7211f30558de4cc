from django.http import HttpResponse

from campaigns.access import find
from campaigns.models import Clock, Entry, Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import nudge_view, submit, tap_view
from catalogue.queries import book_of
from factions import forms, queries
from factions.models import Faction, Measure, Relation
from factions.moves import big_picture, board, measures, relations
from factions.page_objects import AppearancesPage, Board, FactionPage
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import choose_kingdom

nudge_relations = nudge_view(Role.GM, Relation, relations.nudge_relations)
play_on_reputation = tap_view(Role.GM, Relation, relations.play_on_reputation)
drop_relation = tap_view(Role.GM, Relation, board.drop_relation)
end_measure = tap_view(Role.GM, Measure, measures.end_measure)


@campaign_view(Role.WATCHER, READ)
def show_board(request: Request, ref: str = "") -> HttpResponse:
    kingdoms, kingdom = choose_kingdom(request.viewer, ref)
    shown = Board(request.viewer, kingdom) if kingdom else None
    return page(request, "factions/board.html", kingdoms=kingdoms, kingdom=kingdom, board=shown)


@campaign_view(Role.WATCHER, READ)
def show_faction(request: Request, ref: str) -> HttpResponse:
    faction = find(request.viewer, Faction, ref)
    return page(request, "factions/faction.html", faction=faction, shown=FactionPage(request.viewer, faction))


@campaign_view(Role.WATCHER, READ)
def earlier_appearances(request: Request, ref: str, before: str) -> HttpResponse:
    faction = find(request.viewer, Faction, ref)
    shown = AppearancesPage(request.viewer, faction, find(request.viewer, Entry, before))
    return page(request, "factions/earlier_appearances.html", faction=faction, appeared=shown)


@campaign_view(Role.GM)
def describe_faction(request: Request, ref: str) -> HttpResponse:
    faction = find(request.viewer, Faction, ref)
    form = forms.DescribeFactionForm(request, faction)
    return submit(request, form, board.describe_faction, faction, title=str(faction))


@campaign_view(Role.GM)
def choose_emblem(request: Request, ref: str) -> HttpResponse:
    faction = find(request.viewer, Faction, ref)
    form = forms.EmblemForm(request, faction)
    return submit(
        request,
        form,
        board.choose_emblem,
        faction,
        template="factions/emblem.html",
        title=f"The emblem of {faction}",
    )


@campaign_view(Role.GM)
def change_relations(request: Request, ref: str) -> HttpResponse:
    relation = find(request.viewer, Relation, ref)
    return submit(
        request,
        forms.ChangeRelationsForm(request),
        relations.nudge_relations,
        relation,
        title=f"Relations with {relation}",
        button="Change relations",
    )


@campaign_view(Role.GM)
def meet_faction(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    form = forms.MeetFactionForm(request, kingdom)
    return submit(request, form, board.meet_faction, kingdom, title="Add a faction", button="Add")


@campaign_view(Role.GM)
def invent_faction(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    form = forms.InventFactionForm(request)
    return submit(request, form, board.invent_faction, kingdom, title="Someone of your own", button="Add")


@campaign_view(Role.GM)
def edit_faction(request: Request, ref: str) -> HttpResponse:
    relation = find(request.viewer, Relation, ref)
    form = forms.FactionForm(request, relation)
    return submit(request, form, board.edit_faction, relation, title=str(relation))


@campaign_view(Role.GM)
def set_reputation(request: Request, ref: str) -> HttpResponse:
    relation = find(request.viewer, Relation, ref)
    form = forms.ReputationForm(request, initial={"reputation": relation.reputation})
    return submit(request, form, relations.set_reputation, relation, title=f"Reputation with {relation}")


@campaign_view(Role.GM)
def start_matter(request: Request) -> HttpResponse:
    book = book_of(request.viewer.campaign)
    factions = queries.known_factions(request.viewer)
    examples = [(faction, book[faction.rule].details.clocks) for faction in factions if faction.rule]
    return submit(
        request,
        forms.BigPictureClockForm(request),
        big_picture.start_matter,
        template="factions/new_big_picture_clock.html",
        title="A big picture clock",
        button="Start the clock",
        examples=examples,
    )


@campaign_view(Role.GM)
def set_stance(request: Request, ref: str) -> HttpResponse:
    clock = find(request.viewer, Clock, ref)
    return submit(request, forms.StanceForm(request), big_picture.set_stance, clock, title=clock.name)


@campaign_view(Role.GM)
def start_measure(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    examples = book_of(request.viewer.campaign).of("measure")
    by_slug = {rule.slug: rule for rule in examples}
    like = by_slug.get(request.GET.get("like", ""))
    return submit(
        request,
        forms.MeasureForm(request, like),
        measures.start_measure,
        kingdom,
        template="factions/new_measure.html",
        title="A faction's measure",
        button="Begin it",
        examples=examples,
    )
