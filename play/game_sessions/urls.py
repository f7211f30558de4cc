from django.urls import path

from play.game_sessions.views import advancement, charts, stage

urlpatterns = [
    path("kingdoms/<slug:ref>/stage/", stage.roll_stage, name="roll_stage"),
    path("kingdoms/<slug:ref>/stage/reroll/", stage.reroll_stage, name="reroll_stage"),
    path("kingdoms/<slug:ref>/stage/apply/", stage.apply_stage, name="apply_stage"),
    path("kingdoms/<slug:ref>/stage/waive/", stage.waive_stage, name="waive_stage"),
    path("princesses/<slug:ref>/review/", advancement.review, name="review"),
    path("kingdoms/<slug:ref>/checklist/", advancement.adjust_ending, name="adjust_ending"),
    path("clocks/<slug:ref>/fortune/", advancement.roll_big_picture, name="roll_big_picture"),
    path("game-sessions/<int:number>/end/", advancement.end_game_session, name="end_game_session"),
    path("pictures/", charts.charts, name="charts"),
    path("kingdoms/<slug:ref>/pictures/", charts.charts, name="kingdom_charts"),
]
