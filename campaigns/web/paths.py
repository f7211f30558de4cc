from functools import lru_cache

from django.urls import reverse


@lru_cache(maxsize=8192)
def path_of(name: str, *args: object) -> str:
    """`reverse`, which a page calls hundreds of times."""
    return reverse(name, args=args)
