from play.urls import free_time, paper, screens, session, table

urlpatterns = [each for part in (table, session, free_time, screens, paper) for each in part.urlpatterns]
