from django.contrib import admin
from django.urls import include, path

from campaigns.views import deletion, home
from catalogue import urls as catalogue_urls
from pw_site.archives import urls as archive_urls
from pw_site.backups.views import backups
from pw_site.health import healthz
from pw_site.reminders import urls as reminder_urls

in_campaign = [
    path("", include("side_games.urls")),
    path("", include(archive_urls.in_campaign)),
    path("", include("play.urls")),
    path("", include("princesses.urls")),
    path("", include("factions.urls")),
    path("", include("kingdoms.urls")),
    path("", include(catalogue_urls.in_campaign)),
    path("", include("pw_site.upgrades.urls")),
    path("", include("campaigns.urls")),
    path("", include("pw_site.discord.urls")),
    path("", include(reminder_urls.in_campaign)),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("campaigns/deleted/", deletion.deleted_campaigns, name="deleted_campaigns"),
    path("campaigns/deleted/<slug:slug>/", deletion.take_back_campaign, name="take_back_campaign"),
    path("shortcuts/", home.shortcuts, name="shortcuts"),
    path("campaigns/new/", home.new_campaign, name="new_campaign"),
    path("c/<slug:slug>/", include(in_campaign)),
    path("", include(catalogue_urls.site_wide)),
    path("", include(archive_urls.site_wide)),
    path("", include("pw_site.accounts.urls")),
    path("", include("pw_site.api.urls")),
    path("", include(reminder_urls.site_wide)),
    path("healthz", healthz, name="healthz"),
    path("admin/backups/", backups, name="backups"),
    path("admin/", admin.site.urls),
]

handler400 = "pw_site.errors.bad_request"
handler403 = "pw_site.errors.forbidden"
handler404 = "pw_site.errors.not_found"
handler500 = "pw_site.errors.server_error"
