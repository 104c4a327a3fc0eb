"""YAML and JSON files, read into fields that keep their lines."""

import json
import re
from collections.abc import Iterator
from typing import Literal

import yaml

from tenfold.core import limits
from tenfold.core.field import TOO_DEEP, Field
from tenfold.core.refusal import Invalid, SceneError, TooLarge

_Token = tuple[Literal["mapping", "list", "end", "text"], str, int]
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}\n]|[^\s,:\[\]{}"]+')
_TAG_DIRECTIVE = re.compile(r"(?<![^\r\n\x85\u2028\u2029])%TAG\s")
_NO_TAGS = 'Tags ("!") are not read. Remove the tag, or put the text in quotes.'


def decode(data: bytes, source: str) -> str:
    """The text of a file saved as UTF-8 or UTF-16, with or without a byte-order mark."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        advice = "Save it as UTF-8, or for a backup use `tenfold restore`."
        raise Invalid(f"{source}, line {line}: This is not UTF-8 text. {advice}") from None


def read_document(
    data: bytes | str,
    source: str,
    most_bytes: int = limits.SCENE_BYTES,
    most_values: int = limits.SCENE_VALUES,
) -> Field:
    """Read JSON if `source` ends in `.json`, and otherwise YAML."""
    if len(data) > most_bytes:
        raise TooLarge(f"{source}: A file can have at most {most_bytes:,} bytes. Split it.")
    text = data if isinstance(data, str) else decode(data, source)
    tokens = _json_tokens if source.lower().endswith(".json") else _yaml_tokens
    return _build(tokens(text, source), source, most_values)


def _build(tokens: Iterator[_Token], source: str, most_values: int) -> Field:
    root = Field(source, line=1)
    inside: Field | None = None
    waiting: Field | None = root  # the field whose value comes next
    for count, (kind, text, line) in enumerate(tokens):
        if count // 2 > most_values:
            root.refuse(f"A file can hold at most {most_values:,} values. Split it.")
        if kind == "end":
            inside = inside and inside.parent
            continue
        if waiting is None:
            if inside is None:
                if kind == "text" and not text:
                    continue  # a closing "---" starts an empty document
                raise _error(source, line, 'A second document starts here. Remove the "---".')
            waiting = inside.add(text, line)
            if isinstance(inside.value, dict):
                if kind != "text":
                    waiting.refuse("A key must be plain text. Put it in quotes.")
                continue
        if kind == "text":
            waiting.value = text
        else:
            waiting.open(mapping=kind == "mapping")
            inside = waiting
        waiting = None
    return root


def _error(source: str, line: int, problem: str) -> SceneError:
    return SceneError(f"{source}, line {line}: {problem}")


def _yaml_tokens(text: str, source: str) -> Iterator[_Token]:
    # A loader would turn the names 007, No and Null into other things. Events are all text.
    if found := _TAG_DIRECTIVE.search(text):  # the parser would compare each with all the others
        raise _error(source, text.count("\n", 0, found.end()) + 1, _NO_TAGS)
    try:
        for event in yaml.parse(text, Loader=yaml.CBaseLoader):
            line = event.start_mark.line + 1 if event.start_mark else 1
            if isinstance(event, yaml.AliasEvent):
                raise _error(source, line, 'Aliases ("*") are not read. Write the value out.')
            if getattr(event, "tag", None):
                raise _error(source, line, _NO_TAGS)
            if isinstance(event, yaml.ScalarEvent):
                yield "text", event.value, line
            elif isinstance(event, yaml.CollectionStartEvent):
                yield "mapping" if isinstance(event, yaml.MappingStartEvent) else "list", "", line
            elif isinstance(event, yaml.CollectionEndEvent):
                yield "end", "", line
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise _error(source, line, _yaml_advice(error, text, line)) from None
    except (yaml.reader.ReaderError, UnicodeEncodeError):
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start() if found else 0) + 1
        raise _error(source, line, "This line holds a control character. Remove it.") from None


def _yaml_advice(error: yaml.MarkedYAMLError, text: str, line: int) -> str:
    if "nesting depth" in str(error.problem):  # the parser's own limit, met while looking ahead
        return TOO_DEEP
    if "Unicode character escape" in str(error.problem):
        return "YAML cannot read this \\u escape. Type the character, or name a JSON file .json."
    shown = "".join(text.splitlines()[line - 1 : line])
    if "\t" in shown.removesuffix(shown.lstrip()):
        return "This line is indented with a tab. Indent with spaces."
    if shown.startswith("```"):
        return "This line is a Markdown code fence. Remove it."
    if "\xa0" in "".join(text.splitlines()[max(0, line - 2) : line]):
        return "This line or the one above has a no-break space. Retype its spaces."
    opened = error.context_mark.line + 1 if error.context_mark else line
    since = f", in what begins on line {opened}" if opened != line else ""
    return (
        f"This is not valid YAML ({error.problem}{since}). Check the indentation and brackets, "
        "and put text that has a colon in quotes."
    )


def _json_tokens(text: str, source: str) -> Iterator[_Token]:
    text = text.removeprefix("\ufeff")  # which text that a caller has read itself may still have
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        problem = f"This is not valid JSON ({error.msg}). Check the commas, quotes and brackets."
        raise _error(source, error.lineno, problem) from None
    except RecursionError:
        raise _error(source, 1, TOO_DEEP) from None
    # The json module keeps no lines, so the valid text is walked once more for them.
    line = 1
    for found in _JSON_TOKEN.finditer(text):
        match token := found[0]:
            case "\n":
                line += 1
            case "{" | "[":
                yield "mapping" if token == "{" else "list", "", line
            case "}" | "]":
                yield "end", "", line
            case "null":
                yield "text", "", line
            case _:
                yield "text", json.loads(token) if token[0] == '"' else token, line
