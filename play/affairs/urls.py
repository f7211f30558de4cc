from django.urls import path

from play.affairs import views

urlpatterns = [
    path("kingdoms/<slug:ref>/affairs/new/", views.begin_affair, name="begin_affair"),
    path("affairs/<slug:ref>/begin/", views.begin_prepared, name="begin_prepared"),
    path("affairs/<slug:ref>/join/", views.join_affair, name="join_affair"),
    path("affairs/<slug:ref>/reroll/", views.reroll_engagement, name="reroll_engagement"),
    path("affairs/<slug:ref>/treasure/", views.pick_up_treasure, name="pick_up_treasure"),
    path("affairs/<slug:ref>/clock/", views.affair_clock, name="affair_clock"),
]
