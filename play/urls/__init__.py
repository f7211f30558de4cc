from play.urls import free_time, session, table

urlpatterns = [*table.urlpatterns, *session.urlpatterns, *free_time.urlpatterns]
