from campaigns import limits
from campaigns.forms.base import EditForm, Text


class GmPartForm(EditForm):
    text = Text(
        rows=10,
        label="What only GMs know",
        help_text="Leave an empty line between paragraphs, and each can be revealed by itself. "
        f"Up to {limits.NOTES:,} characters.",
    )
