"""One reader of dates serves claims and search. Every example is made up."""

from datetime import date

import pytest

from pkmwiki.language import parse, query_periods

SATURDAY = date(2026, 5, 2)


def days(periods):
    return [f"{period.first}" + f" {period.last}" * (period.first != period.last) for period in periods]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("next Friday", "2026-05-08"),
        ("last Friday", "2026-05-01"),
        ("the day before yesterday", "2026-04-30"),
        ("last spring", "2025-03-01 2025-05-31"),
        ("last winter", "2025-12-01 2026-02-28"),
        ("last March", "2026-03-01 2026-03-31"),
        ("May 2025", "2025-05-01 2025-05-31"),
        ("summer 2024", "2024-06-01 2024-08-31"),
        ("two weeks ago", "2026-04-13 2026-04-19"),
        ("the past 3 days", "2026-04-29 2026-05-02"),
        ("7th of March, 2024", "2024-03-07"),
        ("2026-02", "2026-02-01 2026-02-28"),
        ("25/12/2025", "2025-12-25"),
    ],
)
def test_a_claim_and_a_query_mean_the_same_days(text, meant):
    assert days(parse(text).dates(SATURDAY)) == days(query_periods(text, SATURDAY, range(2024, 2027))) == [meant]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("We set up the login on April 20", "2026-04-20"),
        ("On June 3 we moved in", "2025-06-03"),
        ("My exam is on April 20", "2027-04-20"),
        ("I plan to set up the login on April 20", "2027-04-20"),
        ("I booked a room for June 3", "2026-06-03"),
        ("I have lived here since December 1", "2025-12-01"),
        ("We met on February 29", "2024-02-29"),
        ("I saw her on Tuesday", "2026-04-28"),
    ],
)
def test_the_tense_decides_the_year(text, meant):
    assert days(parse(text).dates(SATURDAY)) == [meant]


@pytest.mark.parametrize(
    "text",
    ["I may go", "Jan is my friend", "I read USA Today", "I swam every Friday", "on February 30", "on 3/4/2026"],
)
def test_what_is_no_single_date(text):
    assert parse(text).dates(SATURDAY) == []


def test_a_query_keeps_every_reading():
    years = range(2025, 2027)
    assert days(query_periods("3/4/2026", SATURDAY, years)) == ["2026-04-03", "2026-03-04"]
    assert days(query_periods("notes from 4 March", SATURDAY, years)) == ["2025-03-04", "2026-03-04"]
    assert query_periods("port 2001", SATURDAY, years) == []


def test_months_of_other_languages():
    assert days(parse("Llegué el 7 de marzo de 2025", "es").dates(SATURDAY)) == ["2025-03-07"]
    assert days(parse("am 7. März 2025", "de").dates(SATURDAY)) == ["2025-03-07"]
