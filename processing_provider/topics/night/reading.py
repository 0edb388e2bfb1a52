"""The night estimate that a run's parameters ask for."""

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.numeric_fields import read_counts
from ....algorithms.core.translation import tr
from ....algorithms.residents.bihl.settings import METHODS
from ....algorithms.residents.census.census import Census, NightEstimate
from ....algorithms.residents.census.totals import rescale
from ....algorithms.residents.exhibits import report_estimate
from ....algorithms.residents.floor_area import by_floor_area, finish
from ...run import Run


def start_night(run: Run) -> None:
    """Call this first: the engine then loads its libraries while the layers are read."""
    if METHODS[run.choice("METHOD")] == "bihl":
        run.engine.warm_up("trees", "network")
    elif run.given("MODEL"):
        raise InputError(tr("Only the BIHL method has a model to save. Choose BIHL, or skip the trained model."))


def estimate_night(run: Run, stock: Stock, census: Census, journal: Journal) -> NightEstimate:
    method, survey = METHODS[run.choice("METHOD")], read_survey(stock, run.field("SURVEY_FIELD"), journal)
    # Each method is imported only when chosen, which keeps the floor area quick.
    night = None
    if method == "bihl":
        from .bihl import estimate_bihl

        night = estimate_bihl(run, stock, census, survey, journal)
    elif method == "mdeff":
        from ..mdeff.reading import estimate_mdeff

        fitted = estimate_mdeff(run, stock, census, journal)
        residents = fitted.residents if survey is None else rescale(fitted.residents, stock, census, journal, survey)
        night = finish(residents, fitted.model_total, stock, census, survey)
        journal.facts["method"] = tr("MDEFF")
    if night is None:
        night = by_floor_area(stock, census, survey, journal)
        journal.facts["method"] = tr("Floor area")
    report_estimate(stock, census, night, journal)
    return night


def read_survey(stock: Stock, field: str, journal: Journal) -> Floats | None:
    if not field:
        return None
    survey = read_counts(stock.layer, field, journal)
    known, empty = int((survey >= 0).sum()), int((survey == 0).sum())
    journal.info(
        tr("Surveyed buildings keep their counts (buildings: {n:,}; empty: {empty:,}).").format(n=known, empty=empty)
    )
    homes = stock.residential_area > 0
    if (survey[homes] == 0).sum() > max(homes.sum() / 2, 20):
        journal.warn(
            tr(
                "Layer '{layer}', field '{field}': most homes have a 0, which empties them. "
                "If 0 stands for 'not surveyed', replace it with NULL."
            ).format(layer=stock.layer.name, field=field)
        )
    return survey
