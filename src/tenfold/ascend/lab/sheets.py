"""What a search for sheets changes in Ascend: the ratings of a Hero's Skills, Traits and Tools."""

from collections.abc import Hashable

from tenfold.ascend import Character
from tenfold.ascend.rules.arithmetic import brief_traits, most_traits
from tenfold.ascend.rules.ratings import scales
from tenfold.ascend.rules.strongest import suited
from tenfold.plugin.lab import Rating, Scenario, Sheets


class HeroSheets(Sheets):
    """A Test reads the highest Skill that suits, and the highest few Traits and Tools."""

    def __init__(self, scenario: Scenario, me: Character) -> None:
        rules, wanted = scenario.state.rules, scenario.state.conflicts[0].skills
        ratings = [
            Rating(entry.name, part, scale, entry.rating)
            for part, scale in scales(rules).items()
            for entry in getattr(me.sheet, part)
        ]
        suiting = [skill.name for skill in suited(me, wanted)]
        if not suiting and wanted:
            suiting = [wanted[0]]
            ratings.insert(0, Rating(wanted[0], "skills", scales(rules)["skills"], 0))
            self.remarks = (f"{me.name} has no Skill that suits, so {wanted[0]} was added.",)
        super().__init__(tuple(ratings))
        is_brief = scenario.tactic_names[me.id] == "brief" and not scenario.has_own_tactics
        traits = brief_traits(rules) if is_brief else most_traits(rules, awarded=False)
        if scenario.has_own_tactics:
            self.remarks += ("Your tactic is taken to use the highest ratings that suit.",)
        useful = [
            (place, each.block)
            for place, each in enumerate(ratings)
            if each.block != "skills" or each.name in suiting
        ]
        self._read = [
            ([place for place, block in useful if block == part], most)
            for part, most in (("skills", 1), ("traits", traits), ("tools", rules.tools_per_test))
        ]

    def plays_as(self, values: tuple[int, ...]) -> Hashable:
        return tuple(
            tuple(sorted((values[place] for place in places), reverse=True)[:most])
            for places, most in self._read
        )
