from django.urls import path

from play.story import views

urlpatterns = [
    path("story/", views.story, name="story"),
    path("story/book/", views.book, name="story_book"),
    path("princesses/<slug:ref>/story/", views.princess_story, name="princess_story"),
    path("game-sessions/", views.recap, name="latest_recap"),
    path("game-sessions/<int:number>/", views.recap, name="recap"),
    path("game-sessions/<int:number>/account/", views.write_account, name="write_account"),
    path("game-sessions/<int:number>/title/", views.retitle_recap, name="retitle_recap"),
    path("game-sessions/<int:number>/lines/", views.recap_lines, name="recap_lines"),
    path("game-sessions/<int:number>/dismiss/", views.dismiss_previously, name="dismiss_previously"),
    path("story/lines/<slug:ref>/drop/", views.drop_recap_line, name="drop_recap_line"),
    path("story/lines/<slug:ref>/restore/", views.restore_recap_line, name="restore_recap_line"),
]
