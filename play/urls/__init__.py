from play.urls import free_time, paper, session, table

urlpatterns = [*table.urlpatterns, *session.urlpatterns, *free_time.urlpatterns, *paper.urlpatterns]
