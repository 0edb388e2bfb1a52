"""The residents' ages, and the counted groups that have ages."""

from collections.abc import Mapping

from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ....algorithms.demography.aged_groups import AgedGroup, aged_groups, with_room_for
from ....algorithms.demography.ages import residents_by_age, table_shares
from ....algorithms.demography.group_names import groups_in
from ....algorithms.hourly.study_area import StudyArea
from ....ui.reports.demography import report_aged_groups
from ...run import Run
from .parameters import AGE_AREA_FIELDS, AGE_AREAS, AGE_FIELDS, AGE_SHARES, GROUP_AGES


def read_ages(
    run: Run, study: StudyArea, residents: Floats, groups: Mapping[str, Floats], published: bool, journal: Journal
) -> tuple[Floats, dict[str, AgedGroup]]:
    """Residents by age group (7, buildings), and the groups to follow through the day, by their night field."""
    names = [name for name in groups_in(journal.facts) if name.field in groups]
    aged = aged_groups(groups, names, run.matrix(GROUP_AGES))
    report_aged_groups(names, aged, journal)
    name, fields = "ZONES", run.fields(AGE_FIELDS)
    if run.given(AGE_AREAS) or run.given(AGE_AREA_FIELDS):
        name, fields = "AGE_AREAS", run.fields(AGE_AREA_FIELDS)
        if not fields:
            raise InputError(tr("Choose the age fields of layer '{layer}'.").format(layer=run.layer(name).name))
    areas, shares = run.layer(name) if fields else None, table_shares(run.matrix(AGE_SHARES))
    by_age = residents_by_age(study.stock, residents, shares, areas, fields, published, journal)
    return with_room_for(list(aged.values()), by_age), aged


def has_local_ages(run: Run) -> bool:
    return run.given(AGE_FIELDS) or run.given(AGE_AREA_FIELDS)
