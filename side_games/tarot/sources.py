from campaigns.registry import ListSource, ModelSource, path_to
from campaigns.rules.markup import without_marks
from side_games.tarot.models import Gift, Participant, Petition

HEADING = "Tarot challenges"
SOURCES: list[ModelSource | ListSource] = [
    ModelSource(
        model=Participant,
        heading=HEADING,
        label="guest",
        rank=60,
        url=lambda row: path_to(row, "tarot", anchor=f"participant-{row.ref}"),
        fields=("archetype",),
        only={"is_guest": True},
    ),
    ModelSource(
        model=Gift,
        heading=HEADING,
        rank=60,
        url=lambda row: path_to(row, "tarot", anchor=f"participant-{row.participant.ref}"),
        fields=("text",),
        related=("participant",),
    ),
    ModelSource(
        model=Petition,
        heading=HEADING,
        rank=60,
        url=lambda row: path_to(row, "tarot_downtime", anchor=f"request-{row.ref}"),
        fields=("wish", "reading"),
        tidy=without_marks,
    ),
]
