"""What a browser opens. The pages only read: every change goes through the JSON API."""

from tenfold.web.pages import (
    discord,
    former_players,
    home,
    kit,
    odds,
    pace,
    panels,
    past,
    prepare,
    scene_editor,
    signals,
    static,
    stats,
    table,
)
from tenfold.web.pages.responses import error_page

__all__ = ["ROUTES", "error_page"]

ROUTES = [
    *home.ROUTES,
    *kit.ROUTES,
    *past.ROUTES,
    *scene_editor.ROUTES,
    *signals.ROUTES,
    *table.ROUTES,
    discord.panel,
    former_players.panel,
    odds.page_of_odds,
    pace.panel,
    panels.panel,
    prepare.campaign_page,
    static.static_file,
    stats.page,
]
