"""Moving to `sim` and `live`."""
