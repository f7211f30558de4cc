from django.urls import path

from play.table.views import screens, table

urlpatterns = [
    path("", table.table, name="table"),
    path("kingdoms/<slug:ref>/table/", table.table, name="kingdom_table"),
    path("princesses/<slug:ref>/more/", table.more_moves, name="more_moves"),
    path("talk/", table.talk, name="talk"),
    path("on-show/choose/", table.choose_to_show, name="choose_to_show"),
    path("gm-screen/", screens.gm_screen, name="gm_screen"),
    path("display/", screens.display, name="display"),
    path("kingdoms/<slug:ref>/display/", screens.display, name="kingdom_display"),
]
