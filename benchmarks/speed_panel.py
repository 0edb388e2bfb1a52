"""Times the waits that are no tool's run: speed_panel.py load|question|slider HOURLY_RESULT.gpkg."""

import sys
import time
from statistics import median

from qgis.core import QgsCoordinateTransform, QgsProject, QgsRectangle, QgsVectorLayer
from qgis.gui import QgsMapCanvas
from timed_run import finish, in_background, load_plugin, start_qgis

REPEATS = 9
RADIUS = 500  # metres
VIEW = 3_000  # metres across


def load(_):
    """What QGIS's start pays: the toolbox, and the code of the panel."""
    start = time.perf_counter()
    _plugin = load_plugin()
    import inhabit.ui.desktop  # noqa: F401

    return {"The plugin's load": {"seconds": time.perf_counter() - start}}


def question(path):
    """The first one reads the layer."""
    _plugin, layer = load_plugin(), opened(path)
    from inhabit.ui.panel.counter import Counter

    counter = Counter(None)
    counter.use(layer)
    counter.failed.connect(lambda message: sys.exit(message))

    def ask(point):
        def about(loaded):
            from inhabit.ui.panel.answers import about_circle

            point.transform(QgsCoordinateTransform(layer.crs(), loaded.crs, QgsProject.instance()))
            return about_circle(loaded, point, RADIUS, 14)

        def start(done):
            counter.answered.connect(lambda reply: (reply.figures_text(14), reply.details_text(), done()))
            counter.ask(about)

        times = in_background(start)
        counter.answered.disconnect()
        return times

    first, *others = map(ask, places(layer))
    return {"The panel's first question": first, f"Each further question, a {RADIUS} m circle": typical(others)}


def slider(path):
    """Until the map is drawn again."""
    layer, canvas = opened(path), QgsMapCanvas()
    from inhabit.ui.panel.player import Player

    player = Player(canvas)
    canvas.resize(1200, 800)
    canvas.setDestinationCrs(layer.crs())
    canvas.setLayers([layer])
    canvas.show()

    def drawn(change):
        return in_background(lambda done: (canvas.mapCanvasRefreshed.connect(done), change()))

    def step_in(extent, steps):
        drawn(lambda: (canvas.setExtent(extent), canvas.refresh()))
        return typical([drawn(lambda: player.slider.setValue((player.slider.value() + 1) % 24)) for _ in range(steps)])

    near = QgsRectangle.fromCenterAndSize(places(layer)[0].asPoint(), VIEW, VIEW * 2 / 3)
    return {
        f"A step of the slider, {VIEW / 1000:g} km in view": step_in(near, REPEATS),
        "A step of the slider, everything in view": step_in(layer.extent(), 1),
    }


def opened(path):
    return QgsProject.instance().addMapLayer(QgsVectorLayer(path, "result"))


def places(layer):
    ids = range(1, layer.featureCount(), layer.featureCount() // (REPEATS + 1) + 7)
    return [layer.getFeature(each).geometry().centroid() for each in ids]


def typical(timings):
    return {"seconds": median(each["seconds"] for each in timings), "freeze": max(each["freeze"] for each in timings)}


if __name__ == "__main__":
    _application = start_qgis()
    finish({"load": load, "question": question, "slider": slider}[sys.argv[1]](sys.argv[2]))
