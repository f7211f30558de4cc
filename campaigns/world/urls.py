from django.urls import path

from campaigns.world.ties import views

urlpatterns = [
    path("ties/", views.web, name="ties"),
    path("ties/new/", views.add_tie, name="add_tie"),
    path("ties/<slug:ref>/", views.edit_tie, name="edit_tie"),
    path("ties/<slug:ref>/reveal/", views.reveal_tie, name="reveal_tie"),
    path("ties/<slug:ref>/hide/", views.hide_tie, name="hide_tie"),
    path("ties/<slug:ref>/remove/", views.remove_tie, name="remove_tie"),
]
