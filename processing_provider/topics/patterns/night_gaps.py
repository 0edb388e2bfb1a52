"""The report's table of cells where a night-time grid and the residents disagree."""

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.residents.census.census import Census
from ...run import Run
from ..activity.parameters import ACTIVITY, HOUR_FIELDS
from ..night.parameters import GRID, GRID_FIELD


def report_night_gaps(
    run: Run, stock: Stock, census: Census, residents: Floats, present: Floats, journal: Journal
) -> None:
    """From GRID, or else from ACTIVITY if that counts people. It takes an overlay, so only for a report."""
    has_grid = run.given(GRID) and run.field(GRID_FIELD)
    if not journal.wants_exhibits or not (has_grid or run.given(ACTIVITY)):
        return
    from ....algorithms.hourly.patterns.night_gaps import gaps_with_grid
    from ....algorithms.hourly.study_area import StudyArea
    from ....algorithms.sources.activity.grid import read_activity, read_count_grid
    from ....ui.reports.day import patterns as reports

    # The night method has said what there is to say about a grid that it uses, and one that it ignores stops nothing.
    quiet, study = Journal(is_cancelled=journal.is_cancelled), StudyArea.of_census(stock, census, residents)
    try:
        if has_grid:
            grid = read_count_grid(run.layer(GRID), run.field(GRID_FIELD), quiet)
        else:
            grid = read_activity(run.layer(ACTIVITY), run.fields(HOUR_FIELDS), quiet)
        reports.report_night_gaps(gaps_with_grid(grid, study, residents, present, quiet), journal)
    except InputError as error:
        journal.warn(str(error))
