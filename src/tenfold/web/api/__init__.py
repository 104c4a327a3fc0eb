"""The JSON API, which the pages use too."""

from tenfold.web.api import (
    estimate,
    files,
    former_players,
    guides,
    odds,
    past,
    play,
    seats,
    spec,
    tables,
)

ROUTES = [*tables.ROUTES, *play.ROUTES, *seats.ROUTES, *files.ROUTES, spec.openapi]
ROUTES += [*odds.ROUTES, *estimate.ROUTES, *past.ROUTES, *guides.ROUTES, *former_players.ROUTES]
