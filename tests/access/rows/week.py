from pw_site.reminders.models import MailReminder
from tests.access.table import ANYONE, GM, LOGGED_IN, MEMBERS, form, page, tap, the
from tests.access.world import thing
from tests.play.week.factories import GameDateFactory


@thing
def offered_date(world):
    return GameDateFactory(campaign=world.campaign, state="offered")


@thing
def stop_token(world):
    return MailReminder.objects.create(user=world.holder.user, is_on=True).stop_token


ROWS = [
    page("week", who=MEMBERS, needs=(the.offered_date, the.princess)),
    page("week_count", who=MEMBERS),
    page("calendar_file", who=MEMBERS),
    form("set_game_date", who=GM),
    form("offer_game_dates", who=GM),
    tap("answer_game_date", the.offered_date, who=MEMBERS, data={"reply": "yes"}),
    tap("pick_game_date", the.offered_date, who=GM),
    tap("call_off_game_date", the.offered_date, who=GM),
    page("reminders", who=MEMBERS),
    tap("start_feed", who=MEMBERS),
    tap("revoke_feed", who=MEMBERS),
    page("calendar_feed", who=ANYONE),
    form("time_zone", who=LOGGED_IN),
    form("mail_reminders", who=LOGGED_IN),
    form("stop_reminders", the.stop_token, who=ANYONE),
]
