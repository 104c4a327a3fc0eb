"""Lines from standard input."""

import io
from typing import BinaryIO

from tenfold.cli.output import plain
from tenfold.cli.terminal.session import Session
from tenfold.cli.terminal.verbs import carry_out, read_line
from tenfold.core.document import decode
from tenfold.core.refusal import Refusal, TooLarge

SCRIPT_BYTES = 16_000_000


def read_script(stream: BinaryIO) -> str:
    data = stream.read(SCRIPT_BYTES + 1)
    if len(data) > SCRIPT_BYTES:
        raise TooLarge(f"A script can have at most {SCRIPT_BYTES:,} bytes. Split it.")
    return decode(data, "standard input")


def run_script(session: Session, script: str, *, aloud: bool) -> None:
    """Play each line, and stop at the first that is refused."""
    session.let_the_computer_move()
    if aloud:
        session.tell_news()
    # Unlike splitlines, this counts lines as an editor does.
    for number, line in enumerate(io.StringIO(script, newline=None), 1):
        try:
            if (order := read_line(session, line.rstrip("\n"))) is None:
                continue
            if aloud:
                session.screen.print(plain(f"> {line.strip()}", "cyan"), soft_wrap=True)
            carry_out(session, order)
        except Refusal as refusal:
            raise Refusal(f"line {number}: {refusal.message}") from None
        if session.is_over:
            break
        if aloud:
            session.tell_news()
    if aloud:
        session.draw()
