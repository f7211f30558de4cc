from django.urls import path

from campaigns.models import Role
from side_games.facets import views
from side_games.facets.models import Combatant, Conflict, Exposure, Facet
from side_games.facets.moves import combatants, conflicts, dangers
from side_games.facets.moves.common import OWNERSHIP
from side_games.guard import game_button

urlpatterns = [
    path("", views.board, name="facets"),
    path("turn/", game_button("facets", Role.GM, dangers.next_turn), name="facets_turn"),
    path("scene/", game_button("facets", Role.GM, dangers.next_scene), name="facets_scene"),
    path("join/", views.join, name="facets_join"),
    path("combatants/new/", views.new_combatant, name="facets_new"),
    path("combatants/<slug:ref>/", views.edit_combatant, name="facets_sheet"),
    path("combatants/<slug:ref>/facet/", views.new_facet, name="facets_new_facet"),
    path("combatants/<slug:ref>/recover/", views.recover, name="facets_recover"),
    path("combatants/<slug:ref>/danger/", views.expose, name="facets_expose"),
    path("combatants/<slug:ref>/death/", views.face_death, name="facets_death"),
    path(
        "combatants/<slug:ref>/remove/",
        game_button("facets", Role.GM, combatants.remove_combatant, Combatant),
        name="facets_remove",
    ),
    path(
        "facets/<slug:ref>/reveal/",
        game_button("facets", Role.GM, combatants.reveal_facet, Facet),
        name="facets_reveal",
    ),
    path(
        "facets/<slug:ref>/remove/",
        game_button("facets", Role.PLAYER, combatants.remove_facet, Facet, OWNERSHIP.find),
        name="facets_remove_facet",
    ),
    path("conflicts/new/", views.engage, name="facets_engage"),
    path("conflicts/<slug:ref>/", views.edit_conflict, name="facets_distance"),
    path("conflicts/<slug:ref>/roll/", views.exchange, name="facets_exchange"),
    path("conflicts/<slug:ref>/settle/", views.settle, name="facets_settle"),
    path(
        "conflicts/<slug:ref>/end/",
        game_button("facets", Role.PLAYER, conflicts.end_conflict, Conflict, OWNERSHIP.find),
        name="facets_end",
    ),
    path("dangers/<slug:ref>/roll/", views.face_danger, name="facets_face"),
    path(
        "dangers/<slug:ref>/end/",
        game_button("facets", Role.GM, dangers.end_danger, Exposure),
        name="facets_end_danger",
    ),
]
