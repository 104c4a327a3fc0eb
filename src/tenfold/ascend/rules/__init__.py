"""Turning commands into events, a module for each part of the rules."""
