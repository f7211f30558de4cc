from django.urls import path

from play.views import aftermath, founding, free_time, rolls, table

urlpatterns = [
    path("", table.table, name="table"),
    path("kingdoms/new/", founding.found, name="found_kingdom"),
    path("kingdoms/move-in/", founding.move_in, name="move_in"),
    path("kingdoms/<slug:ref>/founding/", founding.resume, name="founding"),
    path("kingdoms/<slug:ref>/founding/<slug:step>/", founding.founding_step, name="founding_step"),
    path("kingdoms/<slug:ref>/founding/<slug:step>/skip/", founding.skip_step, name="skip_founding_step"),
    path("kingdoms/<slug:ref>/set-up/", founding.set_up, name="set_up"),
    path("kingdoms/<slug:ref>/table/", table.table, name="kingdom_table"),
    path("fortune/", rolls.fortune, name="fortune"),
    path("princesses/<slug:ref>/roll/<slug:kind>/", rolls.roll, name="roll"),
    path("chronicle/<slug:ref>/amend/", rolls.amend, name="amend"),
    path("rolls/<slug:ref>/tick/", rolls.apply_roll, name="apply_roll"),
    path("kingdoms/<slug:ref>/affairs/new/", aftermath.begin_affair, name="begin_affair"),
    path("affairs/<slug:ref>/end/", aftermath.end_affair, name="end_affair"),
    path("affairs/<slug:ref>/step/", aftermath.go_to_step, name="go_to_step"),
    path("affairs/<slug:ref>/<slug:step>/adjust/", aftermath.adjust_step, name="adjust_step"),
    path("affairs/<slug:ref>/<slug:step>/apply/", aftermath.apply_step, name="apply_step"),
    path("affairs/<slug:ref>/complications/roll/", aftermath.roll_complication, name="roll_complication"),
    path("affairs/<slug:ref>/winding-down/prompt/", aftermath.draw_prompt, name="draw_prompt"),
    path("troubles/<slug:ref>/settle/", aftermath.settle_trouble, name="settle_trouble"),
    path("game-sessions/next/", aftermath.next_game_session, name="next_game_session"),
    path("princesses/<slug:ref>/train/", free_time.train, name="train"),
    path("princesses/<slug:ref>/buy-action/", free_time.buy_action, name="buy_action"),
    path("princesses/<slug:ref>/grant-actions/", free_time.grant_actions, name="grant_actions"),
    path("princesses/<slug:ref>/obsession/", free_time.choose_obsession, name="choose_obsession"),
    path("princesses/<slug:ref>/reflect/", free_time.reflect, name="reflect"),
]
