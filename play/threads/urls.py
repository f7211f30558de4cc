from django.urls import path

from play.threads import views

urlpatterns = [
    path("prep/", views.prep, name="prep"),
    path("prep/threads/<slug:key>/", views.pull_thread, name="pull_thread"),
    path("prep/world-turns/", views.turn_the_world, name="turn_the_world"),
    path("prep/rumours/", views.send_rumours, name="send_rumours"),
]
