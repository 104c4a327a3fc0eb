"""How templates are compiled: without their indentation, and for speed."""

import re
from collections.abc import Iterator, MutableMapping
from typing import Any

from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.ext import Extension
from jinja2.lexer import TOKEN_DATA, Token, TokenStream
from markupsafe import Markup, escape

_BLOCKS = (
    "article|body|caption|circle|dd|details|dialog|div|dl|dt|fieldset|figcaption|figure|footer|form"
    "|g|h[1-6]|head|header|hr|html|legend|li|link|main|meta|nav|ol|option|p|path|polygon|rect|script"
    "|section|summary|symbol|table|tbody|td|template|text|th|thead|title|tr|ul|use"
)
_RUN = re.compile(r"[ \t\n]+")
_BEFORE_BLOCK = re.compile(rf" (?=</?(?:{_BLOCKS})(?![\w-])|</(?:button|label|svg)>)")
_AFTER_BLOCK = re.compile(rf"((?:</?(?:{_BLOCKS})|<(?:button|label))(?![\w-])[^<>]*>) ")
_find_special = re.compile("[&<>\"']").search


class StripWhitespace(Extension):
    """A run of white space becomes one space, or none where a browser would show none.

    It works on a template's own text, once, and so never touches what people have typed. Jinja
    trims only beside its own tags, and an HTML minifier would have to run on every push.
    """

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == TOKEN_DATA:
                text = _AFTER_BLOCK.sub(r"\1", _BEFORE_BLOCK.sub("", _RUN.sub(" ", token.value)))
                yield token._replace(value=text)
            else:
                yield token


class _Generator(CodeGenerator):
    """Leaves out costs that Jinja pays for each value and call: a third of a rendering."""

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        """`{{ x if y }}` prints nothing without making an undefined value to print."""
        for child in node.nodes:
            if isinstance(child, nodes.CondExpr) and child.expr2 is None:
                child.expr2 = nodes.Const("", environment=self.environment)
        super().visit_Output(node, frame)

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: object) -> None:
        self.write("environment.escaped(")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """A plain call, so a function cannot ask for Jinja's context. Filters still can."""
        self.visit(node.node, frame)
        self.write("(*()")  # `signature` begins each argument with a comma
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class QuickEnvironment(Environment):
    """Always escapes what it prints."""

    code_generator_class = _Generator

    @staticmethod
    def escaped(value: Any) -> str:
        """As MarkupSafe's `escape`, but it makes no `Markup` of what has nothing to escape."""
        kind = type(value)
        if kind is Markup or (kind is str and not (value and _find_special(value))):
            return value  # type: ignore[no-any-return]
        return str(value) if kind is int else escape(value)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own chain of maps is slow to copy, and every rendering copies it."""
        return self.globals
