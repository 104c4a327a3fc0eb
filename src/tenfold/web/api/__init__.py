"""The JSON API, which the pages use too."""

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

ROUTES = [*tables.ROUTES, *play.ROUTES, *seats.ROUTES, *files.ROUTES, *health.ROUTES]
ROUTES += [*odds.ROUTES, *estimate.ROUTES, *past.ROUTES, *guides.ROUTES, *former_players.ROUTES]
