from django.urls import path

from campaigns.safety import views

urlpatterns = [
    path("pause/", views.pause, name="pause"),
    path("carry-on/", views.carry_on, name="carry_on"),
    path("lines-and-veils/", views.lines_and_veils, name="lines_and_veils"),
    path("lines-and-veils/<slug:ref>/remove/", views.remove_boundary, name="remove_boundary"),
]
