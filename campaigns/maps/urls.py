from django.urls import path

from campaigns.maps import moves, views
from campaigns.models import Map, Role
from campaigns.web.submit import tap_view

urlpatterns = [
    path("maps/", views.maps, name="maps"),
    path("maps/new/", views.new_map, name="new_map"),
    path("maps/<slug:ref>/", views.one_map, name="map"),
    path("maps/<slug:ref>/picture/", views.picture, name="map_picture"),
    path("maps/<slug:ref>/picture/new/", views.replace_picture, name="replace_map_picture"),
    path("maps/<slug:ref>/rename/", views.rename_map, name="rename_map"),
    path("maps/<slug:ref>/reveal/", tap_view(Role.GM, Map, moves.reveal_map), name="reveal_map"),
    path("maps/<slug:ref>/hide/", tap_view(Role.GM, Map, moves.hide_map), name="hide_map"),
    path("maps/<slug:ref>/remove/", tap_view(Role.GM, Map, moves.remove_map), name="remove_map"),
    path("maps/<slug:ref>/pins/new/", views.new_pin, name="new_pin"),
    path("pins/<slug:ref>/move/", views.move_pin, name="move_pin"),
    path("pins/<slug:ref>/label/", views.label_pin, name="label_pin"),
    path("pins/<slug:ref>/reveal/", views.pin_button(Role.GM, moves.reveal_pin), name="reveal_pin"),
    path("pins/<slug:ref>/hide/", views.pin_button(Role.GM, moves.hide_pin), name="hide_pin"),
    path("pins/<slug:ref>/remove/", views.pin_button(Role.PLAYER, moves.remove_pin), name="remove_pin"),
]
