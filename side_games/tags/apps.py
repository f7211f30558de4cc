from django.apps import AppConfig

from campaigns.registry import ModelSource, path_to
from catalogue.rules.facts import Fact
from side_games.games import Game, add_game

ACTION_FACTS = {
    "group": Fact("Group", ""),
    "effects": Fact("Effects", ()),
    "helpful": Fact("Helpful", ()),
    "hindering": Fact("Hindering", ()),
    "feats": Fact("Extra feats", ()),
    "consequences": Fact("Consequences", ()),
}


class TagsConfig(AppConfig):
    name = "side_games.tags"

    def ready(self) -> None:
        from side_games.tags.queries.limits import LIMITS

        bearers = ModelSource(
            model=self.get_model("Bearer"),  # type: ignore[arg-type]
            heading="Tag actions",
            url=lambda row: path_to(row, "tags", anchor=f"bearer-{row.ref}"),
            only={"princess": None, "put_away": False},
        )
        add_game(
            Game(
                "tags",
                "Tag actions",
                "A journey told in tags. Tap what helps and what hinders, roll 2d6, and spend your Power.",
                kinds={"tag-action": ("Tag actions", ACTION_FACTS), "tag-rule": ("Tag action rules", {})},
                sources=[bearers],
                limits=LIMITS,
            )
        )
