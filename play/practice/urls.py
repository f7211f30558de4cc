from django.urls import path

from play.practice import views

urlpatterns = [path("practice/", views.practice, name="practice")]
