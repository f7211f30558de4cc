from campaigns.registry import Listed, Rows, path_to
from side_games.tarot.models import Gift, Participant, Petition

HEADING = "Tarot challenges"
SOURCES: list[Rows | Listed] = [
    Rows(
        model=Participant,
        heading=HEADING,
        label="guest",
        rank=60,
        url=lambda row: path_to(row, "tarot", anchor=f"participant-{row.ref}"),
        fields=("archetype",),
        only={"is_guest": True},
    ),
    Rows(
        model=Gift,
        heading=HEADING,
        rank=60,
        url=lambda row: path_to(row, "tarot", anchor=f"participant-{row.participant.ref}"),
        fields=("text",),
        related=("participant",),
    ),
    Rows(
        model=Petition,
        heading=HEADING,
        rank=60,
        url=lambda row: path_to(row, "tarot_downtime", anchor=f"request-{row.ref}"),
        fields=("wish", "reading"),
    ),
]
