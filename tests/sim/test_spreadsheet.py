import csv
import io
from fractions import Fraction

import pytest

from tenfold.sim.spreadsheet import write_csv


def read(text):
    return list(csv.reader(io.StringIO(text), quoting=csv.QUOTE_NONNUMERIC))


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-A1", "@SUM(A1)", "  =A1", "\t=A1", "＝A1"])
def test_text_never_becomes_a_formula(text):
    assert read(write_csv([text], [[text]])) == [[f"'{text}"], [f"'{text}"]]


def test_numbers_stay_numbers():
    assert write_csv(["n"], [[-2, 0.25, Fraction(1), None]]) == '"n"\n-2,0.25,1,""\n'


@pytest.mark.parametrize("chance", [Fraction(3, 10), "3/10"])
def test_a_fraction_is_no_date(chance):
    assert read(write_csv(["chance"], [[chance]]))[1] == ["'3/10"]


def test_other_text_is_kept_whole():
    names = ['O\'Hara, "the Bold";=A1', "Ælin 李 🎲", "007"]
    assert read(write_csv(names, [])) == [names]
