from django.apps import AppConfig

from campaigns import registry


class RemindersConfig(AppConfig):
    name = "pw_site.reminders"

    def ready(self) -> None:
        from pw_site.reminders import feeds

        registry.handlers[registry.Event.STOPPED_PLAYING].append(feeds.revoke_on_leaving)
