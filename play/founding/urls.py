from django.urls import path

from play.founding import views
from play.founding.together import views as together

urlpatterns = [
    path("kingdoms/new/", views.found, name="found_kingdom"),
    path("kingdoms/move-in/", views.move_in, name="move_in"),
    path("kingdoms/<slug:ref>/founding/", views.resume, name="founding"),
    path("kingdoms/<slug:ref>/founding/<slug:step>/", views.founding_step, name="founding_step"),
    path("kingdoms/<slug:ref>/founding/<slug:step>/skip/", views.skip_step, name="skip_founding_step"),
    path("kingdoms/<slug:ref>/set-up/", views.set_up, name="set_up"),
    path("founding/wish/", together.wish, name="founding_wish"),
    path("founding/ideas/<slug:ref>/remove/", together.remove_idea, name="remove_founding_idea"),
    path("founding/<slug:ref>/<slug:question>/vote/", together.vote, name="founding_vote"),
    path("founding/<slug:ref>/<slug:question>/suggest/", together.suggest, name="founding_suggest"),
    path("founding/<slug:ref>/<slug:question>/decide/", together.decide, name="founding_decide"),
    path("founding/<slug:ref>/<slug:question>/again/", together.ask_again, name="founding_ask_again"),
    path("founding/<slug:ref>/<slug:step>/correct/", together.correct, name="founding_correct"),
]
