from play.urls import free_time, table

urlpatterns = [*table.urlpatterns, *free_time.urlpatterns]
