from django.urls import include, path

from play.free_time import views as free_time

_HERS = [
    path("train/", free_time.train, name="train"),
    path("buy-action/", free_time.buy_action, name="buy_action"),
    path("grant-actions/", free_time.grant_actions, name="grant_actions"),
    path("missed-the-affair/", free_time.make_up_for_absence, name="make_up_for_absence"),
    path("give-action/", free_time.give_action, name="give_action"),
    path("sit-out/", free_time.sit_out, name="sit_out"),
    path("obsession/", free_time.choose_obsession, name="choose_obsession"),
    path("take-a-break/", free_time.take_a_break, name="take_a_break"),
    path("tend-shields/", free_time.tend_shields, name="tend_shields"),
    path("nurse-subjects/", free_time.nurse_subjects, name="nurse_subjects"),
    path("petition/", free_time.petition, name="petition_for_subjects"),
    path("replace-weapon/", free_time.replace_weapon, name="replace_weapon"),
    path("something-else/", free_time.something_else, name="something_else"),
    path("reflect/", free_time.reflect, name="reflect"),
]

urlpatterns = [
    path("princesses/<slug:ref>/", include(_HERS)),
    path("kingdoms/<slug:ref>/discussions/new/", free_time.start_discussion, name="start_discussion"),
    path("discussions/<slug:ref>/prompt/", free_time.change_prompt, name="change_prompt"),
    path("discussions/<slug:ref>/reveal/", free_time.reveal, name="reveal_discussion"),
]
