from tests.access.table import GM, HOLDER, MEMBERS, form, page, tap, the
from tests.access.world import thing
from tests.side_games.tags import factories


@thing
def tag_hero(world):
    return factories.BearerFactory(campaign=world.campaign, kind="hero", princess=world.princess)


@thing
def tag_of_hers(world):
    return factories.TagFactory(bearer=world.tag_hero)


@thing
def tag_status(world):
    return factories.StatusFactory(bearer=world.tag_hero)


@thing
def tag_limit(world):
    return factories.LimitFactory(bearer=world.tag_hero)


@thing
def tag_threat(world):
    return factories.ThreatFactory(bearer=world.tag_hero)


@thing
def tag_deed(world):
    return factories.DeedFactory(bearer=world.tag_hero)


ON = {"needs": (the.games_on,)}
ROWS = [
    page("tags", who=MEMBERS, **ON),
    page("tags_actions", who=MEMBERS, **ON),
    tap("tags_join", the.princess, who=HOLDER, **ON),
    form("tags_new", "challenge", who=GM, **ON),
    form("tags_edit", the.tag_hero, who=GM, **ON),
    tap("tags_reveal", the.tag_hero, who=GM, **ON),
    tap("tags_put_away", the.tag_hero, who=GM, **ON),
    form("tags_add", the.tag_hero, who=HOLDER, **ON),
    form("tags_new_limit", the.tag_hero, who=GM, **ON),
    form("tags_act", the.tag_hero, who=HOLDER, **ON),
    form("tags_tag", the.tag_of_hers, who=HOLDER, **ON),
    tap("tags_remove_tag", the.tag_of_hers, who=HOLDER, **ON),
    form("tags_status", the.tag_status, who=HOLDER, **ON),
    tap("tags_nudge", the.tag_status, who=HOLDER, **ON),
    form("tags_limit", the.tag_limit, who=GM, **ON),
    tap("tags_remove_limit", the.tag_limit, who=GM, **ON),
    form("tags_overrule", the.tag_deed, who=GM, **ON),
    *(form("tags_spend", the.tag_deed, effect, who=HOLDER, **ON) for effect in ("attack", "weaken")),
    form("tags_inflict", who=GM, **ON),
    tap("tags_land", the.tag_threat, who=HOLDER, **ON),
    tap("tags_withdraw", the.tag_threat, who=GM, **ON),
]
