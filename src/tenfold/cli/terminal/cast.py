"""The campaign's cast, and what every game's sheet has besides its own parts."""

from typing import Any

from tenfold.cli.output import heading, labelled
from tenfold.cli.terminal.session import Session
from tenfold.core.campaign.offstage import search
from tenfold.core.lines import Args
from tenfold.core.state import Member


def show_cast(args: Args, session: Session) -> None:
    state, words = session.table.state, args.get("TEXT", "")
    places = {"In the scene": state.cast, "Offstage": state.offstage.members[::-1]}
    sections = {title: [*map(_row, search(cast, words))] for title, cast in places.items()}
    sections["For you to approve or reject"] = [
        (each.name, f"{each.by.name} {'asks' if each.waiting else 'changed'}: {each.summary}")
        for each in state.reviews
        if not words
    ]
    for title, rows in sections.items():
        if rows:
            session.show(heading(title), labelled(rows))
    if not any(sections.values()):
        session.show("Nobody was found.")


def _row(member: Member[Any]) -> tuple[str, str]:
    marks = (f"@{member.id}", "party" * member.who.party, "hidden" * member.who.hidden)
    return member.name, f"{', '.join(filter(None, marks))}. {member.about}".strip()


def shared_rows(session: Session, member: Member[Any]) -> list[tuple[str, str]]:
    table = session.table
    budget = table.game.allowances(table.state, member.sheet, member.granted)
    points = (f"{each.kind} {each.spent} of {each.allowed}" for each in budget if member.who.party)
    return [("Items", ", ".join(map(str, member.items))), ("Budget", ", ".join(points))]
