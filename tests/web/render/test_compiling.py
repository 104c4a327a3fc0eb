import pytest
from markupsafe import Markup, escape

from tenfold.web.render.drawing import TEMPLATES


def drawn(source, **inputs):
    return TEMPLATES.from_string(source).render(inputs)


def test_indentation_is_not_sent_but_the_space_between_words_is():
    source = "<ul>\n  <li>\n    <b>One</b>\n    <i>two</i>\n  </li>\n</ul>\n"
    assert drawn(source) == "<ul><li><b>One</b> <i>two</i></li></ul>"


def test_typed_text_keeps_its_white_space():
    assert drawn("<p>\n  {{ text }}\n</p>", text=" a\n\n  b ") == "<p> a\n\n  b </p>"


@pytest.mark.parametrize("value", ["a", *"&<>\"'", Markup("<b>"), 7, True, None, 1.5, ["<"]])
def test_a_value_is_escaped_as_markupsafe_would(value):
    assert drawn("{{ value }}", value=value) == escape(value)


def test_a_choice_among_a_templates_own_words_is_escaped_too():
    source = "{{ '<' if a }}|{{ 'x' if b else '&' if a }}|{{ 'y' if b else 'z' if b }}|{{ 1 if a }}"
    assert drawn(source, a=True, b=False) == "&lt;|&amp;||1"


def test_a_macro_takes_every_kind_of_argument_and_is_escaped_once():
    source = (
        "{% macro m(a, b=2) %}{{ a }}{{ b }}{{ varargs|sum }}{{ kwargs|join }}"
        "{{ caller('<') if caller is defined }}{% endmacro %}"
        "{% for x in ['&'] %}{{ m(x) }}|{{ m(*[1, 2, 3], **{'k': 0}) }}|"
        "{% call(y) m(b=x, a=0) %}{{ y }}{% endcall %}{% endfor %}"
    )
    assert drawn(source) == "&amp;20|123k|0&amp;0&lt;"
