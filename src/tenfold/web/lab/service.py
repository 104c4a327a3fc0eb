"""Moving to `live.lab`."""

from tenfold.live.lab import LabWorkers as Lab

__all__ = ["Lab"]
