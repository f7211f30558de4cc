from django.urls import path

from factions import views

urlpatterns = [
    path("factions/", views.show_board, name="factions"),
    path("factions/<slug:ref>/", views.show_faction, name="faction"),
    path("factions/<slug:ref>/edit/", views.describe_faction, name="describe_faction"),
    path("factions/<slug:ref>/emblem/", views.choose_emblem, name="choose_emblem"),
    path("factions/<slug:ref>/before/<slug:before>/", views.earlier_appearances, name="earlier_appearances"),
    path("kingdoms/<slug:ref>/factions/", views.show_board, name="kingdom_factions"),
    path("kingdoms/<slug:ref>/factions/add/", views.meet_faction, name="meet_faction"),
    path("kingdoms/<slug:ref>/factions/invent/", views.invent_faction, name="invent_faction"),
    path("relations/<slug:ref>/", views.edit_faction, name="edit_faction"),
    path("relations/<slug:ref>/nudge/", views.nudge_relations, name="nudge_relations"),
    path("relations/<slug:ref>/change/", views.change_relations, name="change_relations"),
    path("relations/<slug:ref>/drop/", views.drop_relation, name="drop_relation"),
    path("relations/<slug:ref>/reputation/", views.set_reputation, name="set_reputation"),
    path("relations/<slug:ref>/reputation/in-play/", views.play_on_reputation, name="play_on_reputation"),
    path("big-picture/new/", views.start_matter, name="start_matter"),
    path("clocks/<slug:ref>/stance/", views.set_stance, name="set_stance"),
    path("kingdoms/<slug:ref>/measures/new/", views.start_measure, name="start_measure"),
    path("measures/<slug:ref>/end/", views.end_measure, name="end_measure"),
]
