"""People who are in a building at night without living there."""

from ....algorithms.core.translation import tr
from ...parameter import Definition, field, number


def guest_parameters() -> list[Definition]:
    return [
        field(
            "BEDS_FIELD",
            tr("Beds or occupants field"),
            tr(
                "Guests, patients and others who stay the night. They are added to the residents in the field "
                "'present'. Where it is empty, hotels, hospitals and care homes get a figure from their floor area."
            ),
            "BUILDINGS",
            optional=True,
        ),
        number(
            "BED_OCCUPANCY",
            tr("Share of those beds in use"),
            tr("Leave it at 1 if the field counts occupants, or to plan for a full house."),
            1.0,
            maximum=1,
        ),
    ]
