from django.urls import path

from pw_site.reminders import views

in_campaign = [
    path("reminders/", views.reminders, name="reminders"),
    path("reminders/feed/", views.start_feed, name="start_feed"),
    path("reminders/feed/revoke/", views.revoke_feed, name="revoke_feed"),
]

site_wide = [
    path("calendar.ics", views.calendar_feed, name="calendar_feed"),
    path("accounts/reminders/", views.mail_reminders, name="mail_reminders"),
    path("stop/<slug:token>/", views.stop_reminders, name="stop_reminders"),
]
