from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from pw_site.accounts import views
from pw_site.accounts.forms import LoginForm

urlpatterns = [
    path(
        "accounts/login/",
        LoginView.as_view(template_name="accounts/login.html", authentication_form=LoginForm),
        name="login",
    ),
    path("accounts/logout/", LogoutView.as_view(), name="logout"),
    path("accounts/password/", views.change_password, name="change_password"),
    path("setup/<slug:token>/", views.setup, name="setup"),
    path("join/<slug:token>/", views.join, name="join"),
]
