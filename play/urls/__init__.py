from play.urls import deletion, free_time, paper, screens, session, table

urlpatterns = [
    each for part in (table, session, free_time, screens, paper, deletion) for each in part.urlpatterns
]
