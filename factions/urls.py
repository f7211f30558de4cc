from django.urls import path

from factions import views

urlpatterns = [
    path("factions/", views.board, name="factions"),
    path("kingdoms/<slug:ref>/factions/", views.board, name="kingdom_factions"),
    path("kingdoms/<slug:ref>/factions/add/", views.meet_faction, name="meet_faction"),
    path("relations/<slug:ref>/nudge/", views.nudge_relations, name="nudge_relations"),
]
