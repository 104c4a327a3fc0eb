"""The JSON API, which the pages use too."""

from litestar import Router

from tenfold.web.api import (
    estimate,
    files,
    former_players,
    guides,
    health,
    odds,
    past,
    play,
    seats,
    tables,
)

TOPICS = {
    "Tables": [*tables.ROUTES, *guides.ROUTES],
    "Play": [*play.ROUTES, *past.ROUTES],
    "Seats": [*seats.ROUTES, *former_players.ROUTES],
    "Files": files.ROUTES,
    "Odds": [*odds.ROUTES, *estimate.ROUTES],
    "Server": health.ROUTES,
}
ROUTES = [Router("/", route_handlers=routes, tags=[topic]) for topic, routes in TOPICS.items()]
