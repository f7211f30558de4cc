from django.urls import path

from play.rolls.views import rolls, scene

urlpatterns = [
    path("fortune/", rolls.table_roll, name="fortune"),
    path("roll/<slug:kind>/", rolls.table_roll, name="table_roll"),
    path("random-table/", scene.roll_table, name="roll_table"),
    path("kingdoms/<slug:ref>/scene/", scene.set_scene, name="set_scene"),
    path("kingdoms/<slug:ref>/scene/end/", scene.end_scene, name="end_scene"),
    path("kingdoms/<slug:ref>/scene/call/", scene.call_for_roll, name="call_for_roll"),
    path("kingdoms/<slug:ref>/scene/explosion/", scene.explode, name="explode"),
    path("proposals/<slug:ref>/", scene.set_terms, name="set_terms"),
    path("proposals/<slug:ref>/reply/", scene.reply_to_proposal, name="reply_to_proposal"),
    path("proposals/<slug:ref>/withdraw/", scene.withdraw_proposal, name="withdraw_proposal"),
    path("rolls/<slug:ref>/reply/", scene.reply_to_roll, name="reply_to_roll"),
    path("bargain/", scene.offer_bargain, name="offer_bargain"),
    path("assist/", scene.offer_assist, name="offer_assist"),
    path("aids/<slug:ref>/withdraw/", scene.withdraw_aid, name="withdraw_aid"),
    path("groups/<slug:ref>/finish/", scene.finish_group, name="finish_group"),
    path("consequences/<slug:ref>/take/", scene.take_consequence, name="take_consequence"),
    path("consequences/<slug:ref>/protect/", scene.protect, name="protect"),
    path("consequences/<slug:ref>/press-on/", scene.resist_with_harm, name="resist_with_harm"),
    path("consequences/<slug:ref>/withdraw/", scene.withdraw_consequence, name="withdraw_consequence"),
    path("traits/<slug:ref>/use/", scene.use_ability, name="use_ability"),
    path("traits/<slug:ref>/sacrifice/", scene.sacrifice_fairy, name="sacrifice_fairy"),
    path("princesses/<slug:ref>/lead/", scene.lead_group, name="lead_group"),
    path("princesses/<slug:ref>/consequence/", scene.name_consequence, name="name_consequence"),
    path("princesses/<slug:ref>/produce/", scene.produce_item, name="produce_item"),
    path("princesses/<slug:ref>/flashback/", scene.flash_back, name="flash_back"),
    path("princesses/<slug:ref>/roll/<slug:kind>/", rolls.roll, name="roll"),
    path("chronicle/<slug:ref>/amend/", rolls.amend, name="amend"),
    path("rolls/<slug:ref>/tick/", rolls.apply_roll, name="apply_roll"),
]
