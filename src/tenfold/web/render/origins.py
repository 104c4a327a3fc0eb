"""Where each printed rule comes from, at one table."""

from typing import Any

from tenfold.core.rulebook import Origin, Rulebook

OWN = "own"


class Origins:
    def __init__(self, rulebook: Rulebook[Any], values: object) -> None:
        self._rulebook = rulebook
        self.changed = [setting for setting in rulebook.in_force(values) if setting.changed]

    def of(self, number: str, only: Origin | None = None) -> list[str]:
        """The origins of a rule, or of its clauses of one origin.

        Once the table has changed a value in them, they are its own and nobody else's.
        """
        clauses = self._rulebook.rules[number].clauses
        origins = [clause.origin for clause in clauses if only in (None, clause.origin)]
        if not origins:
            raise LookupError(f"No part of {number} is {only}.")
        settings = self._rulebook.settings
        own = {settings[each.key].origin for each in self.changed if each.rule == number}
        return list(dict.fromkeys(OWN if origin in own else origin for origin in origins))
