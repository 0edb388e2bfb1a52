"""Settings of the tools that check an estimate."""

from dataclasses import dataclass
from enum import IntEnum

from ..core.translation import tr

# The methods of `compare`, as field names.
METHODS = ("floor_area", "mlr", "forest", "lightgbm", "mdeff", "bihl")
ABLATIONS = ("no_loc", "no_cat", "const_lam", "no_network")


class EdgeMatch(IntEnum):
    """How an estimate's polygon on the edge of a reference polygon is counted."""

    AUTOMATIC = 0
    WHOLE = 1
    SHARE = 2


@dataclass(frozen=True)
class MatchSettings:
    edge: EdgeMatch = EdgeMatch.AUTOMATIC
    # An address point often lies at the door, just outside the footprint.
    point_distance: float = 10.0
    least_coverage: float = 0.5


@dataclass(frozen=True)
class CompareSettings:
    folds: int = 4
    ablations: bool = True


def metric_labels() -> dict[str, str]:
    return {
        "n": tr("Units compared"),
        "reference": tr("Reference total"),
        "estimate": tr("Estimated total"),
        "mae": tr("MAE"),
        "mae_low": tr("MAE, 95% CI from"),
        "mae_high": tr("MAE, 95% CI to"),
        "mape": tr("MAPE (%)"),
        "smape": tr("SMAPE (%)"),
        "rmse": tr("RMSE"),
        "r2": tr("R²"),
        "r": tr("Correlation r"),
        "mbe": tr("MBE"),
        "misplaced": tr("Share misplaced"),
        "coverage": tr("Share inside the interval"),
    }


def comparison_labels() -> dict[str, str]:
    return metric_labels() | {"vs_bihl": tr("MAE minus BIHL's"), "vs_margin": tr("Its 95% margin")}


def method_labels() -> dict[str, str]:
    return {
        "floor_area": tr("Floor area"),
        "mlr": tr("MLR"),
        "forest": tr("Random forest"),
        "lightgbm": tr("LightGBM"),
        "mdeff": tr("MDEFF"),
        "bihl": tr("BIHL"),
        "no_loc": tr("BIHL, no location"),
        "no_cat": tr("BIHL, no category"),
        "const_lam": tr("BIHL, constant λ"),
        "no_network": tr("BIHL, no network"),
    }
