from django.urls import path

from play.people import views

urlpatterns = [
    path("journal/<slug:ref>/as-threat/", views.make_threat, name="make_threat"),
    path("journal/<slug:ref>/as-contact/", views.make_contact, name="make_contact"),
    path("journal/<slug:ref>/join/", views.join_person, name="join_person"),
]
