from django.urls import path

from play.inspiration import views

urlpatterns = [
    path("inspire/", views.inspire, name="inspire"),
    path("inspire/<slug:what>/keep/", views.keep, name="keep_inspiration"),
]
