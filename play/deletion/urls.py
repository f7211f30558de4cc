from django.urls import path

from play.deletion import views as deletion

urlpatterns = [
    path("princesses/<slug:ref>/delete/", deletion.delete_princess, name="delete_princess"),
    path("deleted/", deletion.deleted_princesses, name="deleted_princesses"),
    path("deleted/<slug:ref>/take-back/", deletion.take_back_princess, name="take_back_princess"),
]
