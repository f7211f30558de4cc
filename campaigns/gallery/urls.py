from django.urls import path

from campaigns.gallery import moves, views
from campaigns.models import Picture, Role
from campaigns.web.submit import tap_view

urlpatterns = [
    path("journal/<slug:ref>/pictures/new/", views.add_picture, name="add_journal_picture"),
    path("journal-pictures/<slug:ref>/", views.picture, name="journal_picture"),
    path(
        "journal-pictures/<slug:ref>/portrait/",
        tap_view(Role.PLAYER, Picture, moves.use_as_portrait),
        name="use_as_portrait",
    ),
    path(
        "journal-pictures/<slug:ref>/remove/",
        tap_view(Role.PLAYER, Picture, moves.remove_picture),
        name="remove_journal_picture",
    ),
]
