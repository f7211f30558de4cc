from django.urls import path

from pw_site.archives import views

site_wide = [path("campaigns/import/", views.import_campaign, name="import_campaign")]

in_campaign = [
    path("export/", views.export_campaign, name="export_campaign"),
    path("give-out/", views.give_out, name="give_out"),
    path("give-out/open/", views.open_all_to_claim, name="open_all_to_claim"),
    path("import-princess/", views.import_princess, name="import_princess"),
    path("princesses/<slug:ref>/export/", views.export_princess, name="export_princess"),
]
