from django.urls import path

from play.ready import views

urlpatterns = [
    path("ready-affairs/", views.ready_affairs, name="ready_affairs"),
    path("ready-affairs/import/", views.import_affair, name="import_affair"),
    path("ready-affairs/<slug:name>/prepare/", views.prepare_ready_affair, name="prepare_ready_affair"),
    path("affairs/<slug:ref>/export/", views.export_affair, name="export_affair"),
]
