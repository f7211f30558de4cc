from django.urls import path

from pw_site.discord import views

urlpatterns = [
    path("discord/", views.discord, name="discord"),
    path("discord/disconnect/", views.disconnect, name="disconnect_discord"),
]
