"""What a day remembers of its inputs, so that a scenario on it differs only by the scenario."""

from collections.abc import Mapping

from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ...run import Run
from ..activity.parameters import ACTIVITY
from ..buildings.parameters import BUILDINGS, POI
from ..places import parameters as places
from ..scenario.parameters import KNOWN, PLANNED
from . import parameters as day

FACT = "day_inputs"
# Only their names are kept, as a layer's address can hold a password.
OF_ONE_DAY = (ACTIVITY, day.HOURLY_TOTALS)
OF_EVERY_DAY = (
    *(POI, places.JOBS, places.SCHOOLS, places.OPENING_HOURS, places.AREA_PER_WORKER),
    *(day.EMPLOYED_FIELD, day.ATTENDANCE, day.OUTING_SHARE, KNOWN),
)


def inputs_fact(run: Run, is_main_day: bool) -> dict[str, str]:
    inputs = (*OF_EVERY_DAY, *OF_ONE_DAY * is_main_day)
    return {FACT: "\n".join(parameter.name() for parameter in inputs if run.given(parameter))}


def earlier_day(run: Run) -> Mapping[str, str]:
    """The facts of the day whose night this run takes over, if there is one."""
    buildings = run.layer(BUILDINGS)
    return buildings.facts if run.has(day.RESIDENTS_FIELD) and "peak_hour" in buildings.fields else {}


def check_inputs_kept(run: Run, journal: Journal) -> None:
    """Call it once the day type is read."""
    earlier = earlier_day(run)
    inputs = (*OF_EVERY_DAY, *OF_ONE_DAY * (earlier.get("days") == journal.facts["days"]))
    missing = [each for each in inputs if each.name() in earlier.get(FACT, "").split() and not run.given(each)]
    if not missing:
        return
    text = tr("The hours of '{layer}' were made with inputs that this run lacks: {inputs}.").format(
        layer=run.layer(BUILDINGS).name, inputs=", ".join(f"{each.description()} ({each.name()})" for each in missing)
    )
    if run.given(KNOWN) or run.given(PLANNED):
        advice = tr("Give them again, so that only the scenario differs. To drop them, first run without the scenario.")
        raise InputError(f"{text} {advice}")
    journal.warn(text + " " + tr("The new hours differ from the old ones for that reason too."))
