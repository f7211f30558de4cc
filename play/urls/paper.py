from django.urls import path

from play.views import charts, paper

urlpatterns = [
    path("pictures/", charts.charts, name="charts"),
    path("kingdoms/<slug:ref>/pictures/", charts.charts, name="kingdom_charts"),
    path("princesses/<slug:ref>/print/", paper.print_princess, name="print_princess"),
    path("kingdoms/<slug:ref>/print/", paper.print_kingdom, name="print_kingdom"),
    path("blank/princess/", paper.blank_princess, name="blank_princess"),
    path("blank/kingdom/", paper.blank_kingdom, name="blank_kingdom"),
]
