from django.urls import path

from play.prep import views

urlpatterns = [
    path("affairs/", views.affairs, name="affairs"),
    path("kingdoms/<slug:ref>/affairs/prepare/", views.prepare_affair, name="prepare_affair"),
    path("affairs/<slug:ref>/edit/", views.edit_affair, name="edit_affair"),
    path("affairs/<slug:ref>/reveal/", views.reveal_affair, name="reveal_affair"),
    path("affairs/<slug:ref>/discard/", views.discard_affair, name="discard_affair"),
    path("affairs/<slug:ref>/add/<slug:kind>/", views.add_prop, name="add_prop"),
    path("props/<slug:ref>/reveal/", views.reveal_prop, name="reveal_prop"),
    path("props/<slug:ref>/remove/", views.remove_prop, name="remove_prop"),
    path("props/<slug:ref>/edit/", views.edit_prop, name="edit_prop"),
    path("kingdoms/<slug:ref>/affairs/start-preparing/", views.start_preparing, name="start_preparing"),
    path("affairs/<slug:ref>/prep/", views.prepare, name="prepare"),
    path("affairs/<slug:ref>/prep/discard/", views.discard_open_affair, name="discard_open_affair"),
    path("affairs/<slug:ref>/scenes/add/", views.plan_scene, name="plan_scene"),
    path("affairs/<slug:ref>/secrets/add/", views.add_secret, name="add_secret"),
    path("affairs/<slug:ref>/leftovers/", views.carry_on, name="carry_leftovers"),
    path("affairs/<slug:ref>/leftovers/dismiss/", views.dismiss_leftovers, name="dismiss_leftovers"),
    path("scenes/<slug:ref>/edit/", views.edit_planned_scene, name="edit_planned_scene"),
    path("scenes/<slug:ref>/reorder/", views.reorder_scene, name="reorder_scene"),
    path("scenes/<slug:ref>/remove/", views.remove_planned_scene, name="remove_planned_scene"),
    path("scenes/<slug:ref>/start/", views.start_planned_scene, name="start_planned_scene"),
    path("scenes/<slug:ref>/clocks/add/", views.add_scene_clock, name="add_scene_clock"),
    path("scene-clocks/<slug:ref>/edit/", views.edit_scene_clock, name="edit_scene_clock"),
    path("cast/<slug:ref>/face/", views.face_cast, name="face_cast"),
    path("secrets/<slug:ref>/edit/", views.edit_secret, name="edit_secret"),
    path("secrets/<slug:ref>/remove/", views.remove_secret, name="remove_secret"),
    path("secrets/<slug:ref>/tell/", views.tell_secret, name="tell_secret"),
]
