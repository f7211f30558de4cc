from tests.discord.conftest import connected, discord

__all__ = ["connected", "discord"]
