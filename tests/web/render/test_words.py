import pytest
from markupsafe import escape

from tenfold.web.render.words import isolated


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<b>Mara</b>", "&lt;b&gt;Mara&lt;/b&gt;"),
        ("<i>שרה 3 hits", "&lt;i&gt;<bdi>שרה</bdi> 3 hits"),
        ("שרה לוי, دانا: act.", "<bdi>שרה לוי</bdi>, <bdi>دانا</bdi>: act."),
    ],
)
def test_each_right_to_left_name_is_isolated_and_text_stays_text(text, html):
    assert escape(isolated(text)) == html
