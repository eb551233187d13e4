import pytest

from pkmwiki.importers import dates


@pytest.mark.parametrize(
    "spelled",
    [
        "14 March 2026 9pm",
        "Sat, Mar. 14th, 2026 at 9 p.m.",
        "2026年3月14日 下午9:00",
        "2026/03/14 午後9:00",
        "am 14.03.2026, 9:00 abends",
        "2026-03-14 21.00.00",
        "2026-03-14T21-00-00",
        "2026-03-14 22:00:00+01:00[Europe/Oslo]",
    ],
)
def test_an_evening_is_not_read_as_a_morning(spelled):
    assert dates.parse(spelled) == "2026-03-14T21:00:00Z"


@pytest.mark.parametrize("spelled", ["14 marraskuuta 2026", "2026-03-14 09:12:00 America/New_York"])
def test_an_unknown_month_or_zone_is_not_guessed(spelled):
    with pytest.raises(ValueError, match="2026"):
        dates.parse(spelled)
