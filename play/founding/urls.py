from django.urls import path

from play.founding import views

urlpatterns = [
    path("kingdoms/new/", views.found, name="found_kingdom"),
    path("kingdoms/move-in/", views.move_in, name="move_in"),
    path("kingdoms/<slug:ref>/founding/", views.resume, name="founding"),
    path("kingdoms/<slug:ref>/founding/<slug:step>/", views.founding_step, name="founding_step"),
    path("kingdoms/<slug:ref>/founding/<slug:step>/skip/", views.skip_step, name="skip_founding_step"),
    path("kingdoms/<slug:ref>/set-up/", views.set_up, name="set_up"),
]
