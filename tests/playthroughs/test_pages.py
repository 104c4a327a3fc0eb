import pytest

from tenfold.core.registry import installed_games
from tests.playthroughs.pages import DOCS, PAGES, page_of


@pytest.mark.parametrize("game", installed_games())
def test_the_play_by_play_page_is_current(game):
    page = DOCS / f"{game}-play-by-play.md"
    is_current = page.read_text(encoding="utf-8") == page_of(PAGES[page])
    assert is_current, "Run python -m tests.playthroughs.pages, and check the commentary."
