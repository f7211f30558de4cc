from django import template

from campaigns.models import Member
from side_games.realm.map.queries.chart import Chart, chart
from side_games.realm.map.queries.sight import Sight
from side_games.realm.map.queries.towns import Town, town
from side_games.realm.models import Realm
from side_games.realm.queries.atlas import Atlas

register = template.Library()


@register.simple_tag
def map_chart(atlas: Atlas, viewer: Member, realm: Realm | None = None) -> Chart | None:
    return chart(Sight(atlas, viewer), realm or None)


@register.simple_tag
def map_towns(atlas: Atlas, viewer: Member, realm: Realm) -> list[Town]:
    sight = Sight(atlas, viewer)
    return [town(sight, each) for each in atlas.settlements(realm)]
