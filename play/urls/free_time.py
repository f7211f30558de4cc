from django.urls import path

from play.views import free_time

urlpatterns = [
    path("affairs/<slug:ref>/winding-down/prompt/", free_time.draw_prompt, name="draw_prompt"),
    path("princesses/<slug:ref>/train/", free_time.train, name="train"),
    path("princesses/<slug:ref>/buy-action/", free_time.buy_action, name="buy_action"),
    path("princesses/<slug:ref>/grant-actions/", free_time.grant_actions, name="grant_actions"),
    path("princesses/<slug:ref>/obsession/", free_time.choose_obsession, name="choose_obsession"),
    path("princesses/<slug:ref>/reflect/", free_time.reflect, name="reflect"),
]
