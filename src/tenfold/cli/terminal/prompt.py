"""Playing by hand."""

import asyncio
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.filters import has_completions
from prompt_toolkit.history import FileHistory, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import create_output

from tenfold.cli.output import plain
from tenfold.cli.terminal.completion import LineCompleter, LineSuggester
from tenfold.cli.terminal.session import Session
from tenfold.cli.terminal.verbs import Order, carry_out, read_line
from tenfold.core.commands import Command, Redo, Undo
from tenfold.core.refusal import Refusal, Unavailable
from tenfold.core.text import printable
from tenfold.store import NoSuchTable, data_folder

_POLL_SECONDS = 0.3


class _History(FileHistory):
    """Earlier lines, secrets among them. Play goes on where the file cannot be used."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        with suppress(OSError):
            path.chmod(0o600)
        self._path = path

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return super().load_history_strings()
        return ()

    def store_string(self, string: str) -> None:
        with suppress(OSError):
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.touch(mode=0o600)
            super().store_string(printable(string))


_KEYS = KeyBindings()


@_KEYS.add("tab", filter=~has_completions)
def _complete(event: KeyPressEvent) -> None:
    """The usual Tab works in the background, and loses to a quick typist's next key."""
    buffer = event.current_buffer
    match list(buffer.completer.get_completions(buffer.document, CompleteEvent())):
        case [only]:
            buffer.apply_completion(only)
        case _:
            buffer.start_completion(insert_common_part=True)


class Prompt:
    def __init__(self, session: Session, id: str | None) -> None:
        self._session = session
        self._id = id
        session.ask = self._ask
        # Nothing here needs the cursor's position, and asking for it stalls some terminals.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        self._output = create_output(session.screen.file)  # type: ignore[arg-type]
        game = session.table.game.name
        self._reader = PromptSession[str](
            [("bold", f"{game}> ")],
            rprompt=self._odds_of_the_line,
            completer=LineCompleter(session),
            complete_while_typing=False,
            key_bindings=_KEYS,
            auto_suggest=LineSuggester(session),
            history=_History(data_folder() / f"{game}.history") if id else InMemoryHistory(),
            reserve_space_for_menu=6,
            output=self._output,
        )

    def run(self) -> None:
        session = self._session
        session.let_the_computer_move()
        session.catch_up()
        kept = f"Every step is stored, in table {self._id}." if self._id else "Nothing is stored."
        session.show("", plain(f"{kept} Type help, or press Tab.", "dim"))
        while not session.is_over:
            try:
                text = self._reader.prompt(pre_run=self._start_watching)
            except KeyboardInterrupt:
                session.is_over = not self._reader.default_buffer.text
            except EOFError:
                session.is_over = True
            else:
                self._answer(text)
        if self._id:
            session.show(f"Carry on with: tenfold resume {self._id}")

    def _odds_of_the_line(self) -> str:
        return printable(self._session.odds(self._reader.default_buffer.text))

    def _answer(self, text: str) -> None:
        """Pasted text may have several lines, and stops at a refusal as a script does."""
        session, complaint = self._session, ""
        try:
            for line in text.split("\n"):
                if session.is_over or (order := read_line(session, line)) is None:
                    continue
                if not isinstance(order, Undo | Redo):  # those are about what was last seen
                    session.table.refresh()
                if not self._is_meant(order):
                    break
                carry_out(session, order)
        except NoSuchTable:
            raise
        except Refusal as refusal:
            complaint = refusal.message
        except (KeyboardInterrupt, EOFError):
            complaint = "Stopped."
        session.catch_up()
        if complaint:
            session.show(plain(complaint, "red"))

    def _is_meant(self, order: Order) -> bool:
        session = self._session
        warning = session.board.warning(order) if isinstance(order, Command) else ""
        if not (is_meant := session.agrees(warning, "Roll anyway?")):
            session.show("Nothing was rolled.")
        return is_meant

    def _ask(self, question: str) -> str:
        return PromptSession[str](output=self._output).prompt(question)

    def _start_watching(self) -> None:
        if self._id:
            self._reader.app.create_background_task(self._watch())

    async def _watch(self) -> None:
        """Show what other processes play, above the line that is being typed."""
        session = self._session
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            try:
                session.table.refresh()
                if session.has_news:
                    await run_in_terminal(session.catch_up)
            except Unavailable:
                continue  # the next command will say so, if it lasts
            except Exception as error:
                self._reader.app.exit(exception=error)
                return
