from django.urls import path

from play.print import views

urlpatterns = [
    path("princesses/<slug:ref>/print/", views.print_princess, name="print_princess"),
    path("kingdoms/<slug:ref>/print/", views.print_kingdom, name="print_kingdom"),
    path("blank/princess/", views.blank_princess, name="blank_princess"),
    path("blank/kingdom/", views.blank_kingdom, name="blank_kingdom"),
]
