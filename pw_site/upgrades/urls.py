from django.urls import path

from pw_site.upgrades import views

urlpatterns = [
    path("rule-changes/", views.rule_changes, name="rule_changes"),
    path("rule-changes/dismiss/", views.dismiss_rule_changes, name="dismiss_rule_changes"),
]
