"""How the news of a faction's clock is worded, before the GM makes it her own."""

_EARLY = (
    "{who} have been asking careful questions, all of them about “{what}”.",
    "A courier of {who} dropped a folder marked “{what}”, and came back for it at a run.",
    "They say that {who} have formed a committee on “{what}”. It has already ordered biscuits.",
)
_MIDWAY = (
    "“{what}” is all that anyone talks of at tea, and {who} look pleased about it.",
    "{who} have had posters printed for “{what}”. The ink is still wet.",
    "Three princesses who laughed at “{what}” have been visited by {who}, and have stopped laughing.",
)
_CLOSE = (
    "“{what}” could come any day now. {who} have been seen buying bunting.",
    "Whoever means to stop “{what}” had better hurry, for {who} have booked a hall.",
)
_DONE = ("“{what}” has come to pass, and {who} are throwing a party about it.",)
_UNKNOWN = (
    "Nobody can say how far “{what}” has got, but the birds have gone quiet about it.",
    "There is more talk of “{what}”, and all of it stops when a princess walks in.",
)
_SECRET = (
    "Lights have been burning late where {who} meet, and nobody will say why.",
    "{who} have been unusually polite of late. It is making everyone nervous.",
)


def rumour_of(name: str, leader: str, filled: int, segments: int, visibility: str) -> str:
    """It gives away no more of a clock than players see, except that a secret one's names its leader."""
    if visibility == "secret":
        wordings: tuple[str, ...] = _SECRET
    elif visibility == "name-only":
        wordings = _UNKNOWN
    elif filled >= segments:
        wordings = _DONE
    elif filled >= segments * 2 / 3:
        wordings = _CLOSE
    elif filled >= segments / 3:
        wordings = _MIDWAY
    else:
        wordings = _EARLY
    # Not by its count, which a name-only clock keeps to itself.
    wording = wordings[len(name) % len(wordings)]
    text = wording.format(who=f"[[{leader}]]" if leader else "certain people", what=name)
    return text[0].upper() + text[1:]
