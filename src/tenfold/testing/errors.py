"""How a failed check is reported."""


class ConformanceError(AssertionError):
    """A game broke a promise that Tenfold relies on. The message says which, and after what."""


def require(condition: object, problem: str) -> None:
    """Unlike `assert`, this also works under `python -O`."""
    if not condition:
        raise ConformanceError(problem)
