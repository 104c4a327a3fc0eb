"""The example game, imported from its source. It is not registered, so no other test meets it."""

from pathlib import Path

import pytest

from tenfold import load_scene

FOLDER = Path(__file__).parents[2] / "examples" / "pearls"

with pytest.MonkeyPatch.context() as patch:
    patch.syspath_prepend(FOLDER / "src")
    import tenfold_pearls as pearls


def lagoon(game=pearls.GAME):
    return load_scene(FOLDER / "src/tenfold_pearls/scenes/the-lagoon.yaml", game)
