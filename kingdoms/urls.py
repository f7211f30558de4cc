from django.urls import path

from kingdoms.views import sheet

urlpatterns = [
    path("kingdom/", sheet.kingdom, name="home_kingdom"),
    path("kingdoms/<slug:ref>/", sheet.kingdom, name="kingdom"),
    path("kingdoms/<slug:ref>/edit/", sheet.edit_kingdom, name="edit_kingdom"),
    path("kingdoms/<slug:ref>/stats/<slug:stat>/", sheet.change_stat, name="change_stat"),
    path("kingdoms/<slug:ref>/stats/<slug:stat>/nudge/", sheet.nudge_stat, name="nudge_stat"),
    path("kingdoms/<slug:ref>/add/<slug:kind>/", sheet.add_asset, name="add_asset"),
    path("assets/<slug:ref>/remove/", sheet.remove_asset, name="remove_asset"),
]
