"""Telling a seat that play waits for it."""
