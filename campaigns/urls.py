from django.urls import include, path

from campaigns.views import chronicle, clocks, deletion, members, search, view_as

urlpatterns = [
    path("stream/", chronicle.stream, name="stream"),
    path("chronicle/", chronicle.chronicle, name="chronicle"),
    path("chronicle.csv", chronicle.download_csv, name="chronicle_csv"),
    path("chronicle/before/<slug:ref>/", chronicle.chronicle, name="older_chronicle"),
    path("chronicle/<slug:ref>/undo/", chronicle.undo, name="undo"),
    path("chronicle/<slug:ref>/star/", chronicle.star, name="star"),
    path("clocks/put-away/", clocks.old_clocks, name="old_clocks"),
    path("clocks/new/", clocks.new_clock, name="new_clock"),
    path("clocks/<slug:ref>/", clocks.edit_clock, name="edit_clock"),
    path("clocks/<slug:ref>/tick/", clocks.tick_clock, name="tick_clock"),
    path("clocks/<slug:ref>/reset/", clocks.reset_clock, name="reset_clock"),
    path("clocks/<slug:ref>/put-away/", clocks.put_clock_away, name="put_clock_away"),
    path("", include("campaigns.journal.urls")),
    path("", include("campaigns.safety.urls")),
    path("", include("campaigns.showing.urls")),
    path("search/", search.search, name="search"),
    path("people/", members.people, name="people"),
    path("people/<slug:ref>/role/", members.change_role, name="change_role"),
    path("people/<slug:ref>/name/", members.rename_member, name="rename_member"),
    path("people/<slug:ref>/remove/", members.remove_member, name="remove_member"),
    path("invitations/new/", members.invite, name="invite"),
    path("invitations/<slug:ref>/revoke/", members.revoke_invitation, name="revoke_invitation"),
    path("delete/", deletion.delete_campaign, name="delete_campaign"),
    path("view-as/", view_as.view_as, name="view_as"),
    path("view-as/end/", view_as.back_to_gm, name="back_to_gm"),
    path("settings/", members.edit_campaign, name="edit_campaign"),
]
