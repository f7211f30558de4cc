import unicodedata


def fold(text: str) -> str:
    """For comparing text with no regard to case, accents or the shape of an apostrophe."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return plain if plain.isascii() else "".join(each for each in plain if not unicodedata.combining(each))
