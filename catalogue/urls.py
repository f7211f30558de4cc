from django.urls import path

from catalogue.views import homebrew, packs, reference

site_wide = [
    path("rules/", reference.site_reference, name="site_rules"),
    path("rules/<slug:kind>/<slug:name>/", reference.site_entry, name="site_rule"),
]
in_campaign = [
    path("rules/", reference.reference, name="rules"),
    path("rules/<slug:kind>/<slug:name>/", reference.entry, name="rule"),
    path("rules/<slug:kind>/<slug:name>/edit/", homebrew.edit_homebrew, name="edit_homebrew"),
    path("homebrew/", homebrew.homebrew, name="homebrew"),
    path("homebrew/new/<slug:kind>/", homebrew.new_homebrew, name="new_homebrew"),
    path("homebrew/import/", packs.import_pack, name="import_pack"),
    path("homebrew/pack.<slug:suffix>", packs.export_pack, name="export_pack"),
    path("homebrew/<slug:ref>/remove/", homebrew.remove_homebrew, name="remove_homebrew"),
]
