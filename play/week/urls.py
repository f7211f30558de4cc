from django.urls import path

from play.week import views

urlpatterns = [
    path("week/", views.week, name="week"),
    path("week/count/", views.count, name="week_count"),
    path("dates.ics", views.calendar_file, name="calendar_file"),
    path("dates/set/", views.set_date, name="set_game_date"),
    path("dates/offer/", views.offer_dates, name="offer_game_dates"),
    path("dates/<slug:ref>/answer/", views.answer_date, name="answer_game_date"),
    path("dates/<slug:ref>/pick/", views.pick_date, name="pick_game_date"),
    path("dates/<slug:ref>/call-off/", views.call_off, name="call_off_game_date"),
]
