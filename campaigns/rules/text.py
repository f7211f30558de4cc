import re
import unicodedata

_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]+")


def _without_accents(run: re.Match[str]) -> str:
    return "".join(each for each in run[0] if not unicodedata.combining(each))


def fold(text: str) -> str:
    """For comparing text with no regard to case, accents or the shape of an apostrophe."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return plain if plain.isascii() else _BEYOND_ASCII.sub(_without_accents, plain)


def fold_name(name: str) -> str:
    """Two names that fold alike are the same name."""
    return " ".join(fold(name).split())
