import os
from pathlib import Path

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["PROJ_NETWORK"] = "OFF"


@pytest.fixture(scope="session", autouse=True)
def provider(qgis_app, qgis_processing):
    from inhabit.processing_provider.provider import InhabitProvider

    # The traceback of an unexpected error goes to the message log, and from there to a failed test's output.
    qgis_app.messageLog().messageReceived.connect(lambda text, tab, _: print(text) if tab == "Inhabit" else None)
    provider = InhabitProvider()
    qgis_app.processingRegistry().addProvider(provider)
    return provider


@pytest.fixture(autouse=True)
def curves_stay_curves():
    """Reading with geopandas makes GDAL straighten all curves for the rest of the process."""
    from osgeo import ogr

    ogr.SetNonLinearGeometriesEnabledFlag(True)


@pytest.fixture(scope="session")
def data_dir():
    """The real cities, which are not part of the repository."""
    folder = os.environ.get("INHABIT_DATA", "")
    if not folder or not Path(folder).is_dir():
        pytest.skip("INHABIT_DATA does not name the folder of real cities")
    return Path(folder).resolve()
