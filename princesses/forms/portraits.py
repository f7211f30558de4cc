from campaigns.forms.base import MoveForm
from campaigns.forms.pictures import PictureField
from princesses.models import PORTRAIT_SIDE


class PortraitForm(MoveForm):
    picture = PictureField(PORTRAIT_SIDE, square=True)
