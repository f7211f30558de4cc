from django import forms

from campaigns.forms.base import EditForm, MoveForm, Name, offer
from campaigns.rules.text import fold_name
from campaigns.web.guard import Request
from campaigns.world.figures import Kind, figures

_GROUPS = {Kind.PRINCESS: "Princesses", Kind.PERSON: "People", Kind.FACTION: "Factions"}


def _words() -> Name:
    return Name(label="The tie", help_text="It goes between the names: owes a favour to, is afraid of.")


class NewTieForm(MoveForm):
    source = forms.ChoiceField(label="Who")
    words = _words()
    target = forms.ChoiceField(label="Whom")
    secret = forms.BooleanField(label="Secret: only GMs see it until it is revealed", required=False)

    def __init__(self, request: Request) -> None:
        super().__init__(request, initial={"source": request.GET.get("of")})
        by_name = sorted(figures(self.viewer).values(), key=lambda figure: fold_name(figure.name))
        choices: list[tuple[str, object]] = [("", "Choose…")]
        for kind, heading in _GROUPS.items():
            of_kind = [(figure.key, figure.label) for figure in by_name if figure.kind is kind]
            if of_kind:
                choices.append((heading, of_kind))
        offer(self, "source", choices)
        offer(self, "target", choices)
        if not self.viewer.is_gm:
            del self.fields["secret"]


class TieForm(EditForm):
    words = _words()
