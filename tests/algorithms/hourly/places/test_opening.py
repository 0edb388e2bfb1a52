"""Opening hours as people and OpenStreetMap write them."""

import numpy as np
import pytest

from inhabit.algorithms.hourly.places.opening import open_days, open_shares
from inhabit.algorithms.hourly.settings import DayType

WORKDAY, SATURDAY, SUNDAY = DayType


def between(*spans):
    """The share of each hour that lies in these spans."""
    clock = np.arange(24)
    return sum(
        (np.clip(np.minimum(end, clock + 1) - np.maximum(start, clock), 0, 1) for start, end in spans), 0 * clock
    )


@pytest.mark.parametrize(
    ("text", "day", "spans"),
    [
        ("09:30-17:15", WORKDAY, [(9.5, 17.25)]),
        ("24/7", SUNDAY, [(0, 24)]),
        ("closed", WORKDAY, []),
        ("0" * 8 + "1" * 10 + "0" * 6, WORKDAY, [(8, 18)]),
        ("18:00+", WORKDAY, [(18, 22)]),
        ("9-12;14-18", WORKDAY, [(9, 12), (14, 18)]),
        # A twelve-hour clock.
        ("9:00-5:00", WORKDAY, [(9, 17)]),
        ("9-5", WORKDAY, [(9, 17)]),
        ("Mon-Fri 8:30 to 4:30", WORKDAY, [(8.5, 16.5)]),
        ("09:00-5:00", WORKDAY, [(9, 17)]),
        ("9:00-12:00, 2:00-6:00", WORKDAY, [(9, 12), (14, 18)]),
        ("9-1, 2-5", WORKDAY, [(9, 13), (14, 17)]),
        ("8-8", WORKDAY, [(8, 20)]),
        ("9am-5", WORKDAY, [(9, 17)]),
        ("1-5pm", WORKDAY, [(13, 17)]),
        ("9-5pm", WORKDAY, [(9, 17)]),
        ("10pm-2", WORKDAY, [(0, 2), (22, 24)]),
        # Nights.
        ("22:00-05:00", WORKDAY, [(0, 5), (22, 24)]),
        ("22-5", WORKDAY, [(0, 5), (22, 24)]),
        ("11:00-04:00", WORKDAY, [(0, 4), (11, 24)]),
        ("Mo-Th 11-23; Fr 11-4", SATURDAY, [(0, 4)]),
        ("Sa 20:00-26:00; Su off", SUNDAY, [(0, 2)]),
        # Later rules.
        ("Mo-Fr 09:00-17:00; We 12:00-13:00 off", WORKDAY, [(9, 12), (13, 17)]),
        ("Mo-Fr 08:30-17:00; 14:00-14:30 off; PH off", WORKDAY, [(8.5, 14), (14.5, 17)]),
        ("We 12:00-13:00 off", WORKDAY, [(0, 12), (13, 24)]),
        ("Mo-Sa 10:00-20:00; We 10:00-14:00", WORKDAY, [(10, 14)]),
        ("Mo-Fr 08:00-12:00, We 14:00-18:00", WORKDAY, [(8, 12), (14, 18)]),
        ('Mo "with reservation"; Tu-Fr 16:00-20:00', WORKDAY, [(16, 20)]),
        ('Mo-Fr 10:00-16:00 || "by appointment"', WORKDAY, [(10, 16)]),
        ("(sunrise+01:00)-sunset", WORKDAY, [(6, 18)]),
        # Holidays and single dates are not ordinary days.
        ("Mo-Fr 08:00-16:00; SH off", WORKDAY, [(8, 16)]),
        ("Mo-Fr 08:00-16:00; SH Mo-Fr 10:00-12:00", WORKDAY, [(8, 16)]),
        ("Mo-Fr 08:00-16:00; SH We off; PH -1 day 08:00-12:00", WORKDAY, [(8, 16)]),
        ("Su,PH 10:00-12:00", SUNDAY, [(10, 12)]),
        ("Mo-Fr 09:00-18:00; Sa[1,-1] 10:00-14:00", SATURDAY, []),
        ("10:00-18:00; Dec 24-26 off; easter -2 days off; 2027 Jan 01,06 off", WORKDAY, [(10, 18)]),
        # The longest season in which the place is open.
        ("Sep-May Mo-Fr 08:30-16:00; Jun-Aug Mo-Fr 08:30-15:00", WORKDAY, [(8.5, 16)]),
        ("Jun-Aug: Su-Sa 09:00-24:00; Sep-May: Su-Sa 09:00-18:00", SUNDAY, [(9, 18)]),
        ("Mo-Fr 09:00-17:00; Jul off", WORKDAY, [(9, 17)]),
        ("May-September 10-18", WORKDAY, [(10, 18)]),
        ("Apr 01-Oct 15 09:00-19:00; Oct 16-Mar 31 10:00-16:00", WORKDAY, [(9, 19)]),
        ("Mar Su[-1]-Oct Su[-1] 08:00-20:00", WORKDAY, [(8, 20)]),
        ("week 01-40 Mo-Fr 09:00-12:00; week 41-53 Mo-Fr 13:00-15:00", WORKDAY, [(9, 12)]),
        ("Nov 26-Dec 21 We-Fr 13:00-18:00", WORKDAY, []),
        # Other languages.
        ("Ma-pe 10-19 la 10-17", SATURDAY, [(10, 17)]),
        ("ma-to 10.30-21 pe-la 11-22", WORKDAY, [(10.5, 21)]),
        ("Di-Do 9-18; So geschlossen", WORKDAY, [(9, 18)]),
        ("周一至周五 9:00-17:00", WORKDAY, [(9, 17)]),
    ],
)
def test_hours_are_read(text, day, spans):
    assert open_shares(text, day) == pytest.approx(between(*spans))


@pytest.mark.parametrize("text", ["by appointment", "10:00-2:00", "2-6", "ma-di 9-17", "10:75-12:00", "Mo 11:20", ""])
def test_unclear_hours_are_not_guessed(text):
    assert open_days(text) is None


@pytest.mark.parametrize("text", ["PH off", "SH off", "Jun-Jul off", '"by appointment"'])
def test_valid_hours_that_say_nothing_of_an_ordinary_day_leave_it_as_usual(text):
    assert np.isnan(open_days(text)).all() and open_shares(text) is None


def test_any_text_gives_shares_or_nothing():
    words = ["mo", "su", "ph", "jan", "week", "off", "9", "24", "12:30", "-", "-", ",", ";", " ", " ", "+", "[1]", "pm"]
    rng = np.random.default_rng(0)
    read = [open_days("".join(rng.choice(words, rng.integers(1, 12)))) for _ in range(2000)]
    shares = np.nan_to_num([days for days in read if days is not None])
    assert len(shares) > 50 and shares.min() == 0 and shares.max() == 1
