from django.urls import path

from play.ready import views

urlpatterns = [
    path("affairs/<slug:ref>/export/", views.export_affair, name="export_affair"),
]
