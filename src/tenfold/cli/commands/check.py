"""`tenfold check`."""

from tenfold.cli.options import SceneName


def check(scene: SceneName) -> None:
    """Check a scene or a campaign's file, and say how Tenfold reads it."""
    from tenfold.cli import checking

    checking.check(scene)
