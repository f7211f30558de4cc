from django.urls import path

from campaigns.models import Role
from princesses.models import Princess
from side_games.guard import game_button
from side_games.tags.models import Bearer, Limit, Tag, Threat
from side_games.tags.moves import bearers, consequences, marks
from side_games.tags.views import acting, board

urlpatterns = [
    path("", board.table, name="tags"),
    path("actions/", board.catalogue, name="tags_actions"),
    path("join/<slug:ref>/", game_button("tags", Role.PLAYER, bearers.join, Princess), name="tags_join"),
    path("new/<slug:kind>/", board.new_bearer, name="tags_new"),
    path("bearer/<slug:ref>/", board.edit_bearer, name="tags_edit"),
    path(
        "bearer/<slug:ref>/reveal/", game_button("tags", Role.GM, bearers.reveal, Bearer), name="tags_reveal"
    ),
    path("bearer/<slug:ref>/put-away/", board.put_away, name="tags_put_away"),
    path("bearer/<slug:ref>/add/", board.add_marks, name="tags_add"),
    path("bearer/<slug:ref>/limit/", board.new_limit, name="tags_new_limit"),
    path("bearer/<slug:ref>/act/", acting.act, name="tags_act"),
    path("tag/<slug:ref>/", board.edit_tag, name="tags_tag"),
    path(
        "tag/<slug:ref>/remove/", game_button("tags", Role.PLAYER, marks.remove, Tag), name="tags_remove_tag"
    ),
    path("status/<slug:ref>/", board.edit_status, name="tags_status"),
    path("status/<slug:ref>/nudge/", board.nudge_status, name="tags_nudge"),
    path("limit/<slug:ref>/", board.edit_limit, name="tags_limit"),
    path(
        "limit/<slug:ref>/remove/",
        game_button("tags", Role.GM, marks.remove, Limit),
        name="tags_remove_limit",
    ),
    path("deed/<slug:ref>/", acting.overrule, name="tags_overrule"),
    path("deed/<slug:ref>/<slug:effect_slug>/", acting.spend, name="tags_spend"),
    path("consequence/", acting.inflict, name="tags_inflict"),
    path(
        "threat/<slug:ref>/land/",
        game_button("tags", Role.PLAYER, consequences.land, Threat),
        name="tags_land",
    ),
    path(
        "threat/<slug:ref>/withdraw/",
        game_button("tags", Role.GM, consequences.withdraw, Threat),
        name="tags_withdraw",
    ),
]
