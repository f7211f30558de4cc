from django.urls import include, path

urlpatterns = [
    path("", include("play.table.urls")),
    path("", include("play.founding.urls")),
    path("", include("play.rolls.urls")),
    path("", include("play.prep.urls")),
    path("", include("play.inspiration.urls")),
    path("", include("play.ready.urls")),
    path("", include("play.threads.urls")),
    path("", include("play.story.urls")),
    path("", include("play.week.urls")),
    path("", include("play.practice.urls")),
    path("", include("play.people.urls")),
    path("", include("play.affairs.urls")),
    path("", include("play.aftermath.urls")),
    path("", include("play.free_time.urls")),
    path("", include("play.game_sessions.urls")),
    path("", include("play.print.urls")),
    path("", include("play.deletion.urls")),
]
