"""Ascend in the lab: long conflicts, played out or solved."""
