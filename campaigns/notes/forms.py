from campaigns import limits
from campaigns.forms.base import EditForm, Text


class GmPartForm(EditForm):
    text = Text(
        limits.ENTRY,
        rows=10,
        comments=True,
        label="What only GMs know",
        help_text="Leave an empty line between paragraphs, and each can be revealed by itself. "
        f"Up to {limits.ENTRY:,} characters.",
    )
