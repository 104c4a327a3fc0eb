"""The JSON API, which the pages use too."""

from tenfold.web.api import (
    cast,
    discord,
    estimate,
    files,
    former_players,
    guides,
    health,
    journals,
    odds,
    pace,
    past,
    pictures,
    play,
    returns,
    scenes,
    seats,
    signals,
    stats,
    tables,
)

TOPICS = {
    "Tables": [*tables.ROUTES, *guides.ROUTES],
    "Play": [*play.ROUTES, *past.ROUTES, *cast.ROUTES, *pace.ROUTES],
    "Preparation": [*scenes.ROUTES, *pictures.ROUTES, *journals.ROUTES],
    "Seats": [*seats.ROUTES, *returns.ROUTES, *former_players.ROUTES, *discord.ROUTES],
    "Signals": signals.ROUTES,
    "Files": files.ROUTES,
    "Odds": [*odds.ROUTES, *estimate.ROUTES, *stats.ROUTES],
    "Server": health.ROUTES,
}
for topic, routes in TOPICS.items():
    for route in routes:
        route.tags = [topic]
ROUTES = [route for routes in TOPICS.values() for route in routes]
