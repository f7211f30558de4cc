from django.urls import path

from campaigns.showing import views

urlpatterns = [
    path("on-show/", views.on_show, name="on_show"),
    path("on-show/take-down/", views.take_down, name="take_down"),
    path("journal/<slug:ref>/show/", views.show_entry, name="show_journal_entry"),
    path("journal-pictures/<slug:ref>/show/", views.show_picture, name="show_journal_picture"),
]
