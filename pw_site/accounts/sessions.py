"""Django's database sessions, read by a statement that compiles once. Every request starts with this read."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from campaigns.statements.queryset import CompiledQuerySet


# A session's data is signed with this class's name, so it must stay the same as that of Django's.
class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        session: Session | None = CompiledQuerySet(Session).filter(session_key=self.session_key).first()
        if session is None or session.expire_date <= timezone.now():
            self._session_key = None
            return None
        return session
