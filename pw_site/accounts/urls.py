from django.contrib.auth.views import LogoutView
from django.urls import path

from pw_site.accounts import own_account, views

urlpatterns = [
    path("accounts/", own_account.account, name="account"),
    path("accounts/login/", views.LogIn.as_view(), name="login"),
    path("accounts/logout/", LogoutView.as_view(), name="logout"),
    path("accounts/new/", views.sign_up, name="sign_up"),
    path("accounts/password/", own_account.change_password, name="change_password"),
    path("accounts/forgotten/", views.forgotten_password, name="forgotten_password"),
    path("accounts/reset/<int:number>/<slug:token>/", views.reset_password, name="reset_password"),
    path("accounts/time-zone/", own_account.time_zone, name="time_zone"),
    path("accounts/delete/", own_account.delete_account, name="delete_account"),
    path("setup/<slug:token>/", views.setup, name="setup"),
    path("join/<slug:token>/", views.join, name="join"),
]
