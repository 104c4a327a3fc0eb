"""A Discord channel as another screen of a table. The bot is a client of `live`."""
