from django.urls import path

from play.views import screens

urlpatterns = [
    path("gm-screen/", screens.gm_screen, name="gm_screen"),
    path("display/", screens.display, name="display"),
    path("kingdoms/<slug:ref>/display/", screens.display, name="kingdom_display"),
]
