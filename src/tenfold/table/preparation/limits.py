"""How much a campaign can hold. docs/hosting.md lists these."""

SCENES = 500
"""Removed ones count, since they can be brought back."""
TEMPLATES = 500
TEXT_BYTES = 5_000_000
"""Of all scenes together, and again of all templates."""
JOURNAL_ENTRIES = 1_000
JOURNAL_BYTES = 1_000_000
"""These two are for each writer."""

UPLOAD_BYTES = 25_000_000
UPLOAD_PIXELS = 52_000_000
UPLOAD_SIDE = 30_000
SCREEN_SIDE = 1_920
SMALL_SIDE = 256
PICTURES = 500
PICTURE_BYTES = 100_000_000
PLAYER_PICTURES = 20
PLAYER_PICTURE_BYTES = 5_000_000


def with_slack(limit: int) -> int:
    """What a file may hold, since writers who race can pass a limit by a little."""
    return limit * 5 // 4
