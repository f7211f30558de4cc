import re

from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from pw_site.discord.message import Card, Message, clip, plain

AWKWARD = st.text("a1. \\*_~`|<>#[]():-@🌸é\n", max_size=30)
LONG = st.builds(lambda text, times: plain(text * times), AWKWARD, st.integers(0, 700))


def units(text):
    return len(text.encode("utf-16-le")) // 2


@given(LONG, st.lists(st.builds(Card, LONG, LONG), max_size=14))
def test_any_message_keeps_to_every_limit(content, cards):
    payload = Message(content, cards).payload()
    titles = [units(embed["title"]) for embed in payload["embeds"]]
    texts = [units(embed.get("description", "")) for embed in payload["embeds"]]
    assert units(payload["content"]) <= 2000
    assert len(titles) == min(len(cards), 10)
    assert max(titles, default=0) <= 256
    assert max(texts, default=0) <= 4096
    assert sum(titles + texts) <= 6000
    assert payload["allowed_mentions"] == {"parse": []}


def test_a_long_card_does_not_crowd_out_a_short_one():
    embeds = Message("", [Card("A", "a" * 9000), Card("B", "b" * 9000), Card("C", "short")]).payload()[
        "embeds"
    ]
    assert [each["description"][-1] for each in embeds] == ["…", "…", "t"]


@given(AWKWARD)
def test_text_reads_back_as_itself_with_no_markup(text):
    text = " ".join(text.split())
    tokens = MarkdownIt().enable("strikethrough").parse(plain(text))
    parts = [child for token in tokens for child in token.children or ()]
    assert {each.type for each in tokens + parts} <= {"paragraph_open", "paragraph_close", "inline", "text"}
    assert "".join(part.content for part in parts).replace("\u200b", "") == text
    assert not re.search(r"@[^\u200b]|(?<!\\)\|", plain(text))


def test_a_cut_splits_no_escape_and_no_emoji():
    assert (clip(plain("a*bc"), 3), clip("a🌸bc", 3)) == ("a…", "a…")
