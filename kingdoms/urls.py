from django.urls import path

from kingdoms.scenery import views as scenery
from kingdoms.views import growth, sheet, subjects

urlpatterns = [
    path("kingdom/", sheet.kingdom, name="home_kingdom"),
    path("kingdoms/<slug:ref>/", sheet.kingdom, name="kingdom"),
    path("kingdoms/<slug:ref>/edit/", sheet.edit_kingdom, name="edit_kingdom"),
    path("kingdoms/<slug:ref>/stats/<slug:stat>/", sheet.change_stat, name="change_stat"),
    path("kingdoms/<slug:ref>/stats/<slug:stat>/nudge/", sheet.nudge_stat, name="nudge_stat"),
    path("kingdoms/<slug:ref>/add/<slug:kind>/", sheet.add_asset, name="add_asset"),
    path("kingdoms/<slug:ref>/tier/", growth.advance_tier, name="advance_tier"),
    path("kingdoms/<slug:ref>/focus/", growth.change_focus, name="change_focus"),
    path("kingdoms/<slug:ref>/shields/damage/", growth.damage_shields, name="damage_shields"),
    path("kingdoms/<slug:ref>/shields/mend/", growth.mend_shields, name="mend_shields"),
    path("kingdoms/<slug:ref>/projects/new/", growth.start_project, name="start_project"),
    path("projects/<slug:ref>/extend/", growth.extend_project, name="extend_project"),
    path("projects/<slug:ref>/finish/", growth.finish_project, name="finish_project"),
    path("projects/<slug:ref>/abandon/", growth.abandon_project, name="abandon_project"),
    path("kingdoms/<slug:ref>/subjects/new/", subjects.add_subjects, name="add_subjects"),
    path("subjects/<slug:ref>/", subjects.edit_subjects, name="edit_subjects"),
    path("subjects/<slug:ref>/harm/", subjects.nudge_harm, name="nudge_subject_harm"),
    path("subjects/<slug:ref>/replace/", subjects.replace_subjects, name="replace_subjects"),
    path("subjects/<slug:ref>/remove/", subjects.remove_subjects, name="remove_subjects"),
    path("assets/<slug:ref>/", sheet.describe_asset, name="describe_asset"),
    path("assets/<slug:ref>/remove/", sheet.remove_asset, name="remove_asset"),
    path("assets/<slug:ref>/building/", scenery.arrange_building, name="arrange_building"),
    path("kingdoms/<slug:ref>/terrain/", scenery.choose_terrain, name="choose_terrain"),
    path("kingdoms/<slug:ref>/crest/", scenery.choose_crest, name="choose_crest"),
    path("kingdoms/<slug:ref>/picture.svg", scenery.download_picture, name="download_kingdom_picture"),
    path("kingdoms/<slug:ref>/picture/print/", scenery.print_picture, name="print_kingdom_picture"),
    path("night.css", scenery.night_colours, name="night_colours"),
]
