from campaigns.forms.base import MoveForm, Name
from campaigns.forms.pictures import PictureField
from campaigns.models.pictures import PICTURE_SIDE


class PictureForm(MoveForm):
    picture = PictureField(PICTURE_SIDE)
    caption = Name(required=False, help_text="Say what it shows, for those who cannot see it.")
