"""These are logged and never undone. They write past the move's record, which would keep the token."""

from dataclasses import asdict

from django.urls import reverse

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.audience import EVERYONE, GMS
from pw_site.discord.address import Address
from pw_site.discord.models import POSTS, TOPIC, Webhook


def _tell(move: Move, text: str, to: str = EVERYONE) -> None:
    move.permanent = True
    move.announce(TOPIC, GMS)
    move.say(text, to=to)


def _page(move: Move) -> str:
    """Loading it again also clears the URL from the form."""
    return reverse("discord", args=[move.campaign.slug])


def _posting(move: Move, posts: list[str]) -> str:
    return f"{move.campaign.name} now posts to Discord: {', '.join(POSTS[each].lower() for each in posts)}"


@move_kind("connect_discord")
def connect_discord(move: Move, address: Address, posts: list[str]) -> str:
    """Nothing from before this moment is posted. Its own line is the channel's first message."""
    move.require_gm()
    newest = move.campaign.entry_set.order_by("-pk").values_list("pk", flat=True).first() or 0
    Webhook.objects.filter(campaign=move.campaign).delete()
    Webhook.objects.create(
        campaign=move.campaign, posts=posts, cursor=newest, settled=newest, **asdict(address)
    )
    _tell(move, _posting(move, posts))
    return _page(move)


@move_kind("choose_posts")
def choose_posts(move: Move, posts: list[str]) -> str:
    move.require_gm()
    hook = Webhook.objects.filter(campaign=move.campaign, is_stopped=False).first()
    if hook is None:
        raise Refused("Paste the webhook's URL.", "address")
    if hook.posts != posts:
        Webhook.objects.filter(pk=hook.pk).update(posts=posts)
        _tell(move, _posting(move, posts))
    return _page(move)


@move_kind("disconnect_discord")
def disconnect_discord(move: Move) -> str:
    move.require_gm()
    deleted, _ = Webhook.objects.filter(campaign=move.campaign).delete()
    if deleted:
        # Until the GM says yes, the question rolls the deletion back.
        move.confirm("Stop posting to Discord?", ["The site forgets the webhook's URL."], "Disconnect")
        _tell(move, f"{move.campaign.name} no longer posts to Discord")
    return _page(move)


@move_kind("lose_discord")
def lose_discord(move: Move, pk: int, cause: str) -> None:
    """The sender's own move, made in a GM's name."""
    if Webhook.objects.filter(pk=pk, is_stopped=False).update(is_stopped=True, token="", trouble=cause):
        _tell(
            move,
            f"Posting to Discord has stopped. {cause} The URL goes under People and settings, Discord.",
            GMS,
        )
