from django.urls import include, path

from play.free_time import views

_OF_A_PRINCESS = [
    path("train/", views.train, name="train"),
    path("buy-action/", views.buy_action, name="buy_action"),
    path("grant-actions/", views.grant_actions, name="grant_actions"),
    path("missed-the-affair/", views.make_up_for_absence, name="make_up_for_absence"),
    path("give-action/", views.give_action, name="give_action"),
    path("sit-out/", views.sit_out, name="sit_out"),
    path("obsession/", views.choose_obsession, name="choose_obsession"),
    path("take-a-break/", views.take_a_break, name="take_a_break"),
    path("tend-shields/", views.tend_shields, name="tend_shields"),
    path("nurse-subjects/", views.nurse_subjects, name="nurse_subjects"),
    path("petition/", views.petition, name="petition_for_subjects"),
    path("replace-weapon/", views.replace_weapon, name="replace_weapon"),
    path("something-else/", views.something_else, name="something_else"),
    path("reflect/", views.reflect, name="reflect"),
]

urlpatterns = [
    path("princesses/<slug:ref>/", include(_OF_A_PRINCESS)),
    path("kingdoms/<slug:ref>/discussions/new/", views.start_discussion, name="start_discussion"),
    path("discussions/<slug:ref>/prompt/", views.change_prompt, name="change_prompt"),
    path("discussions/<slug:ref>/reveal/", views.reveal, name="reveal_discussion"),
]
