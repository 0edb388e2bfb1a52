"""Estimate the synthetic sample town's day. Leaves GeoPackages, a report, a QGIS project, a map and an animation."""

import argparse
from pathlib import Path

from PIL import Image
from qgis.core import QgsExpressionContextUtils, QgsLayout, QgsProject, QgsReferencedRectangle, QgsVectorLayer

from ..algorithms.core.hours import HOURS
from ..algorithms.sampletown.settings import TownSettings
from ..ui.clock import DEFAULT_HOUR, HOUR_VARIABLE
from ..ui.panel.guess import guess_inputs
from . import ROOT
from .headless import headless_qgis
from .sheet import map_sheet, render

INPUTS = ("aoi", "roads", "buildings", "zones", "poi", "stops", "schools", "rings", "night_grid", "activity")
BACKDROP = ("roads", "aoi")
FRAME_MS = 500


def run_demo(folder: Path, size: int) -> None:
    from processing.tools.general import run

    folder.mkdir(parents=True, exist_ok=True)
    project = QgsProject.instance()
    print("Making the synthetic town")
    package = run("inhabit:sampletown", {"SIZE": size, "OUTPUT": str(folder / "town.gpkg")})["OUTPUT"]
    town = {name: _add(f"{package}|layername={name}", name, name in BACKDROP) for name in INPUTS}
    inputs = guess_inputs(list(town.values()))

    results = {}
    for tool, title in (("residents", "Residents"), ("hourly", "People")):
        print(f"Running inhabit:{tool}")
        files = {"OUTPUT": str(folder / f"{tool}.gpkg"), "REPORT": str(folder / f"{tool}.html")}
        results[tool] = _add(run(f"inhabit:{tool}", inputs | files)["OUTPUT"], title, tool == "hourly")

    print("Drawing the maps")
    backdrop = [town[name] for name in BACKDROP]
    night = map_sheet("Residents per building", results["residents"], backdrop)
    render(night, dpi=150).save(folder / "residents.png")
    title = f"People at [% lpad(@{HOUR_VARIABLE}, 2, '0') %]:00"
    _animate(map_sheet(title, results["hourly"], backdrop), folder / "day.gif")

    crs = results["hourly"].crs()
    project.layoutManager().addLayout(night)
    project.setCrs(crs)
    project.viewSettings().setDefaultViewExtent(QgsReferencedRectangle(results["hourly"].extent(), crs))
    if not project.write(str(folder / "demo.qgz")):
        raise SystemExit(project.error())
    print(f"Open {folder / 'demo.qgz'} in QGIS, or look at residents.png and day.gif beside it.")


def _add(uri: str, name: str, visible: bool) -> QgsVectorLayer:
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(uri, name), False)
    layer.loadDefaultStyle()  # again, as QGIS's window does: the constructor resets the style's temporal settings
    node = QgsProject.instance().layerTreeRoot().insertLayer(0, layer)
    node.setItemVisibilityChecked(visible)
    return layer


def _animate(sheet: QgsLayout, path: Path) -> None:
    frames = []
    for hour in range(HOURS):
        QgsExpressionContextUtils.setLayoutVariable(sheet, HOUR_VARIABLE, hour)
        frames.append(render(sheet, dpi=100))
    # One palette for all frames, so that the colours do not flicker.
    colours = frames[DEFAULT_HOUR].quantize()
    first, *rest = (frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=ROOT / "demo")
    parser.add_argument("--size", type=int, default=TownSettings.buildings, help="the number of buildings")
    arguments = parser.parse_args()
    with headless_qgis():
        run_demo(arguments.folder.resolve(), arguments.size)


if __name__ == "__main__":
    main()
