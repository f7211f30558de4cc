from django.urls import path

from play.aftermath import views

urlpatterns = [
    path("kingdoms/<slug:ref>/step/", views.go_to_step, name="go_to_step"),
    path("affairs/<slug:ref>/end/", views.end_affair, name="end_affair"),
    path("affairs/<slug:ref>/share/", views.share_aftermath, name="share_aftermath"),
    path("affairs/<slug:ref>/apply/", views.apply_three, name="apply_three"),
    path("affairs/<slug:ref>/<slug:step>/adjust/", views.adjust_step, name="adjust_step"),
    path("affairs/<slug:ref>/<slug:step>/apply/", views.apply_step, name="apply_step"),
    path("affairs/<slug:ref>/<slug:step>/waive/", views.waive_step, name="waive_step"),
    path("affairs/<slug:ref>/actions/carry/", views.carry_actions_over, name="carry_actions_over"),
    path("affairs/<slug:ref>/complications/roll/", views.roll_complication, name="roll_complication"),
    path("affairs/<slug:ref>/complications/shift/", views.shift_complication, name="shift_complication"),
    path("troubles/<slug:ref>/", views.handle_trouble, name="handle_trouble"),
    path("troubles/<slug:ref>/spring/", views.spring_trouble, name="spring_trouble"),
    path("troubles/<slug:ref>/damage/", views.pay_for_surge, name="pay_for_surge"),
]
