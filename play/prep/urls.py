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
]
