"""The lab's reports, opened as files."""

from tenfold import lab
from tests.browser.people import PHONE, Person
from tests.sim.casts import fight


def test_reports_are_accessible_on_a_phone(browser, tmp_path):
    reader = Person(browser, "", **PHONE, bypass_csp=True)
    for found in (
        lab.compare(fight(), {"hexes": 10, "graze": 2}, 60, seed=1),
        lab.builds(fight(), "Ann", 8, 40, seed=1),
    ):
        (path := tmp_path / "report.html").write_text(found.html(), encoding="utf-8")
        reader.page.goto(path.as_uri())
        assert reader.page.get_by_role("img").count() >= 3
        reader.check_accessibility()
    reader.context.close()
    assert not reader.faults
