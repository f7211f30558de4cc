from django.urls import path

from catalogue import views

site_wide = [
    path("rules/", views.site_reference, name="site_rules"),
    path("rules/<slug:kind>/<slug:name>/", views.site_entry, name="site_rule"),
]
in_campaign = [
    path("rules/", views.reference, name="rules"),
    path("rules/<slug:kind>/<slug:name>/", views.entry, name="rule"),
]
