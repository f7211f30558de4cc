from django.urls import path

from campaigns.notes import views

urlpatterns = [
    path("link/suggestions/", views.suggest_links, name="suggest_links"),
    path("gm-parts/<slug:kind>/<slug:ref>/", views.edit_gm_part, name="edit_gm_part"),
    path(
        "gm-parts/<slug:kind>/<slug:ref>/reveal/<slug:mark>/", views.reveal_paragraph, name="reveal_paragraph"
    ),
]
