from django import template

from princesses.faces import face_url
from princesses.models import Princess, PrincessDraft
from princesses.rules.looks import dress_of

register = template.Library()
register.filter("emblem_name", dress_of)


@register.simple_tag(takes_context=True)
def drawn_face(context: template.Context, her: Princess | PrincessDraft) -> str:
    """The address of her drawn portrait."""
    return face_url(context["campaign"].slug, her.court, her.drawn_looks)
