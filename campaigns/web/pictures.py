import base64

from django.http import HttpResponse

from campaigns.pictures import CONTENT_TYPE


def picture_response(data: str) -> HttpResponse:
    return HttpResponse(base64.b64decode(data), content_type=CONTENT_TYPE)
