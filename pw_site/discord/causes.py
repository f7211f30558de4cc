"""What the GMs are told when Discord will take no message at all. Each fits `Webhook.trouble`."""

UNKNOWN_WEBHOOK = "Discord no longer knows this webhook. Make a new one, and paste its URL."
FORBIDDEN = (
    "Discord does not let the webhook post there. "
    "Make a new one in an ordinary text channel, and paste its URL."
)
BLOCKED = (
    "Something between this site and Discord keeps refusing its posts (error 403). "
    "Ask the site's host to check the firewall or VPN, then paste the webhook's URL again."
)

_FORUM = (
    "The webhook belongs to a forum channel. Make a post there, and paste the webhook's URL again "
    "with ?thread_id= and that post's ID at its end."
)
_CLOSED_THREAD = (
    "The thread is locked or archived. Open it again in Discord, then paste the webhook's URL again."
)
_UNKNOWN_THREAD = (
    "Discord cannot find that thread in the webhook's channel. Paste the webhook's URL again, "
    "with the right ID after ?thread_id= or with none."
)

# By the `code` in Discord's answer.
BY_CODE = {
    10003: _UNKNOWN_THREAD,  # Unknown channel
    10015: UNKNOWN_WEBHOOK,
    40058: _FORUM,  # Cannot send a message in a forum channel
    50001: FORBIDDEN,  # Missing access
    50013: FORBIDDEN,  # Missing permissions
    50027: UNKNOWN_WEBHOOK,  # Invalid webhook token
    50083: _CLOSED_THREAD,  # The thread is archived
    160005: _CLOSED_THREAD,  # The thread is locked
    220001: _FORUM,  # A forum channel needs a thread
}
