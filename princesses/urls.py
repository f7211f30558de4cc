from django.urls import path

from princesses.views import creation, sheet

urlpatterns = [
    path("princesses/", sheet.princesses, name="princesses"),
    path("princesses/new/", creation.choose_court, name="choose_court"),
    path("princesses/new/<slug:court>/", creation.new_princess, name="new_princess"),
    path("princesses/<slug:ref>/", sheet.princess, name="princess"),
    path("princesses/<slug:ref>/edit/", sheet.edit_princess, name="edit_princess"),
    path("princesses/<slug:ref>/notes/", sheet.save_notes, name="save_notes"),
    path("princesses/<slug:ref>/holder/", sheet.hand_over, name="hand_over"),
    path("princesses/<slug:ref>/mark/<slug:track>/", sheet.nudge_track, name="nudge_track"),
    path("princesses/<slug:ref>/advance/<slug:track>/", sheet.advance, name="advance"),
    path("princesses/<slug:ref>/scar/", sheet.take_scar, name="take_scar"),
    path("princesses/<slug:ref>/harm/", sheet.take_harm, name="take_harm"),
    path("harm/<slug:ref>/clear/", sheet.clear_harm, name="clear_harm"),
]
