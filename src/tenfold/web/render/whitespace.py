"""Templates are indented for reading. What is sent has none of that white space.

Jinja trims only around its own tags, and the HTML minifiers would work anew on every push.
"""

import re
from collections.abc import Iterator

from jinja2.ext import Extension
from jinja2.lexer import TOKEN_DATA, Token, TokenStream

_BLOCKS = (
    "article|body|caption|circle|dd|details|dialog|div|dl|dt|fieldset|figcaption|figure|footer|form"
    "|g|h[1-6]|head|header|hr|html|legend|li|link|main|meta|nav|ol|option|p|path|polygon|rect|script"
    "|section|summary|symbol|table|tbody|td|template|text|th|thead|title|tr|ul|use"
)
_RUN = re.compile(r"[ \t\n]+")
_BEFORE_BLOCK = re.compile(rf" (?=</?(?:{_BLOCKS})(?![\w-])|</(?:button|label|svg)>)")
_AFTER_BLOCK = re.compile(rf"(</?(?:{_BLOCKS})(?![\w-])[^<>]*>) ")


class StripWhitespace(Extension):
    """A run of white space becomes one space, or none where a browser would show none.

    It works on a template's own text, once, and so never touches what people have typed.
    """

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == TOKEN_DATA:
                text = _AFTER_BLOCK.sub(r"\1", _BEFORE_BLOCK.sub("", _RUN.sub(" ", token.value)))
                yield token._replace(value=text)
            else:
                yield token
