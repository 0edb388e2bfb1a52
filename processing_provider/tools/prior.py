from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import REPORT, Definition, advanced, described
from ..tool import Group, Tool
from ..topics.buildings.parameters import BUILDING_PARAMETERS, BUILDINGS
from ..topics.census.parameters import census_parameters
from ..topics.night.parameters import (
    FEATURE_FIELDS,
    GRID,
    GRID_FIELD,
    PRIOR_OUTPUT,
    RINGS,
    SEED,
    STOPS,
    SURVEY_FIELD,
)
from ..topics.preset import PRESET

if TYPE_CHECKING:
    from ..run import Run


class BuildPrior(Tool):
    tool_id = "prior"
    toolbox_group = Group.STEPS
    title = tr("Build the prior")
    summary = tr(
        "A first estimate for each home, with a confidence weight: the pseudo-population and five LightGBM models.\n\n"
        "Give it the result of 'Infer building types and floor area', and give its result to 'Train BIHL'. "
        "The prior does not add up to the census yet."
    )

    def parameters(self) -> list[Definition]:
        return [
            described(BUILDINGS, BUILDINGS.help(), tr("Buildings with types")),
            *census_parameters(),
            STOPS,
            GRID,
            GRID_FIELD,
            *advanced(FEATURE_FIELDS, SURVEY_FIELD, RINGS, *BUILDING_PARAMETERS, PRESET, SEED),
            PRIOR_OUTPUT,
            REPORT,
        ]

    def compute(self, run: Run) -> None:
        from ...algorithms.residents.bihl.prior import fit_prior
        from ...algorithms.residents.households.surroundings import look_around
        from ...algorithms.residents.model import fit_base
        from ...algorithms.residents.night import require_counted_homes, study_homes
        from ...ui.reports.night.bihl import report_prior
        from ..topics.buildings.reading import read_stock
        from ..topics.census.reading import read_census_input
        from ..topics.night.prior_fields import write_prior
        from ..topics.night.reading import bihl_settings, read_evidence, read_survey

        run.engine.require("trees", journal=run.journal)
        stock = read_stock(run, run.journal.part(0, 0.25, tr("Buildings")), reuse=True)
        census = read_census_input(run, stock, run.journal.part(0.25, 0.35, tr("Census")))
        journal = run.journal.part(0.35, 0.55, tr("Surroundings"))
        evidence = read_evidence(run, stock, read_survey(stock, census, run.field(SURVEY_FIELD), journal), journal)
        around = look_around(stock, evidence.layers, journal)
        settings = bihl_settings(run)
        homes = study_homes(stock, census, evidence, settings, journal, around).homes
        require_counted_homes(homes, stock)
        journal = run.journal.part(0.55, 1, tr("Prior"))
        base = fit_base(homes, settings, journal.part(0, 0.3))
        prior = fit_prior(homes, base, settings, run.engine, journal.part(0.3, 1))
        report_prior(homes, prior, journal)
        # The types are written as they were read, since the next step learns the same of their values again.
        write_prior(run, stock, homes, prior, around)
