from django.apps import AppConfig


class FacetsConfig(AppConfig):
    name = "side_games.facets"
    verbose_name = "Facet conflicts"

    def ready(self) -> None:
        from campaigns.registry import ModelSource
        from side_games.facets.models import Combatant
        from side_games.facets.queries.limits import LIMITS
        from side_games.facets.rules.kinds import KINDS
        from side_games.games import Game, add_game

        combatants = ModelSource(
            model=Combatant,
            heading="Combatants",
            label="combatant",
            url=Combatant.get_absolute_url,
            rank=80,
            related=("princess",),
        )
        blurb = "Duels and battles, blow by blow. One roll settles what each side deals and takes."
        add_game(Game("facets", self.verbose_name, blurb, KINDS, [combatants], LIMITS))
