"""How templates are compiled: without their indentation, and for speed."""

import re
from collections.abc import Callable, Iterator, MutableMapping
from functools import cache, lru_cache, partial
from typing import Any

from jinja2 import Environment, Template, nodes
from jinja2.compiler import CodeGenerator, Frame, MacroRef
from jinja2.ext import Extension
from jinja2.lexer import TOKEN_DATA, Token, TokenStream
from jinja2.runtime import Context, Macro
from jinja2.utils import missing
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
_markup: Callable[[str], Markup] = partial(str.__new__, Markup)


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


def _end_with_nothing(node: nodes.Node) -> None:
    """Without an `else`, an undefined value is made, only to print nothing."""
    if isinstance(node, nodes.CondExpr):
        node.expr2 = node.expr2 or nodes.Const("")
        _end_with_nothing(node.expr2)


def _is_plain_text(node: nodes.Node | None) -> bool:
    """Whether it is a choice among the template's own words, with nothing in them to escape."""
    if isinstance(node, nodes.CondExpr):
        return _is_plain_text(node.expr1) and _is_plain_text(node.expr2)
    text = node.value if isinstance(node, nodes.Const) else None
    return isinstance(text, str) and not _find_special(text)


class _Generator(CodeGenerator):
    """Leaves out costs that Jinja pays for each value, call and macro: a third of a rendering."""

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: object) -> None:
        _end_with_nothing(node)
        self.write("(" if _is_plain_text(node) else "environment.escaped(")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        """An attribute is read directly. Jinja is asked only if there is none."""
        self.write("(found if (found := getattr(owner := ")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r}, missing)) is not missing else ")
        self.write(f"environment.getattr(owner, {node.attr!r}))")

    def _import_common(self, node: nodes.Import | nodes.FromImport, frame: Frame) -> None:
        if node.with_context:
            return super()._import_common(node, frame)
        self.write("environment.module_of(")
        self.visit(node.template, frame)
        return self.write(")")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """A plain call, so a function cannot ask for Jinja's context. Filters still can."""
        self.visit(node.node, frame)
        self.write("(*()")  # `signature` begins each argument with a comma
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    def macro_def(self, macro_ref: MacroRef, frame: Frame) -> None:
        self.write("environment.quick_macro(macro, ")
        super().macro_def(macro_ref, frame)
        self.write(")")


def cached(macro: Callable[..., str]) -> Callable[..., str]:
    """For a macro that is drawn over and over from a few plain values, and reads nothing else."""
    return lru_cache(maxsize=256, typed=True)(macro)


class _Names(dict[str, Any]):
    def __missing__(self, name: str) -> object:
        return missing


class _Context(Context):
    """All of a rendering's names in one map, which takes a fifth of the time to set up and read."""

    def __init__(self, template: Template, inputs: dict[str, Any]) -> None:
        self.environment = environment = template.environment
        self.parent = self.vars = names = _Names(environment.globals)
        names.update(inputs)
        self.resolve_or_missing = names.__getitem__  # type: ignore[assignment]
        self.eval_ctx = environment.eval_ctx  # type: ignore[attr-defined]
        self.exported_vars = set()
        self.globals_keys = set()
        self.name = template.name
        self.blocks = {}
        for name, block in template.blocks.items():
            self.blocks[name] = [block]


class QuickEnvironment(Environment):
    """Always escapes what it prints."""

    code_generator_class = _Generator

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.eval_ctx = nodes.EvalContext(self)
        self._template = cache(self.get_template)
        self.module_of = cache(lambda name: self.get_template(name).module)

    def render(self, name: str, inputs: dict[str, Any]) -> str:
        template = self._template(name)
        context = _Context(template, inputs)
        try:
            html = "".join(template.root_render_func(context))
        except Exception:
            self.handle_exception()  # raises it again, with the template's lines
        context.vars.clear()  # a macro refers back to it, and would wait for the garbage collector
        return html

    @staticmethod
    def escaped(value: Any) -> str:
        """As MarkupSafe's `escape`, but it makes no `Markup` of what has nothing to escape."""
        kind = type(value)
        if kind is Markup or (kind is str and not (value and _find_special(value))):
            return value  # type: ignore[no-any-return]
        return str(value) if kind is int else escape(value)

    @staticmethod
    def quick_macro(body: Callable[..., str], macro: Macro) -> Callable[..., str]:
        """A call with no keywords goes straight to the macro's body."""
        if macro.caller or macro.catch_kwargs or macro.catch_varargs:
            return macro
        left_out = (missing,) * len(macro.arguments)

        def call(*given: Any, **named: Any) -> str:
            if named:
                return macro(*given, **named)
            return _markup(body(*given, *left_out[len(given) :]))

        return call

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own chain of maps is slow to copy, and every rendering copies it."""
        return self.globals
