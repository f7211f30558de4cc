from django.urls import path

from play.deletion import views

urlpatterns = [
    path("princesses/<slug:ref>/delete/", views.delete_princess, name="delete_princess"),
    path("deleted/", views.deleted_princesses, name="deleted_princesses"),
    path("deleted/<slug:ref>/take-back/", views.take_back_princess, name="take_back_princess"),
    path("kingdoms/<slug:ref>/delete/", views.delete_kingdom, name="delete_kingdom"),
    path("deleted-kingdoms/", views.deleted_kingdoms, name="deleted_kingdoms"),
    path("deleted-kingdoms/<slug:ref>/take-back/", views.take_back_kingdom, name="take_back_kingdom"),
]
