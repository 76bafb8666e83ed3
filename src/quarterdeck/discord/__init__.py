"""The table in a Discord channel. Only `bot`, `commands` and `herald` touch discord.py."""
