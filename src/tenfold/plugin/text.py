"""Reading the names and numbers that people type, and wording what they are told."""

from tenfold.core.names import (
    clean_name,
    clean_text,
    fold,
    look_alikes,
    match,
    pick,
    suggest,
    unnumbered,
)
from tenfold.core.numbers import clamp, whole, within
from tenfold.core.text import counted, listed, quoted

__all__ = [
    "clamp",
    "clean_name",
    "clean_text",
    "counted",
    "fold",
    "listed",
    "look_alikes",
    "match",
    "pick",
    "quoted",
    "suggest",
    "unnumbered",
    "whole",
    "within",
]
