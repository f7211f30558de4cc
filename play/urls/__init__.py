from play.urls import free_time, screens, session, table

urlpatterns = [*table.urlpatterns, *session.urlpatterns, *free_time.urlpatterns, *screens.urlpatterns]
