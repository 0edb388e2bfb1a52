"""Times one tool in a fresh QGIS: timed_run.py INTERFACE TOOL PARAMETERS_AS_JSON.

The clock starts after QGIS has started and before the plugin is imported. Prints the times as JSON.
"""

import json
import os
import sys
import time
from itertools import pairwise

from qgis.core import (
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProject,
)
from qgis.PyQt.QtCore import QEventLoop, Qt, QTimer
from routes import DESTINATIONS, clear_outputs


def start_qgis():
    """Keep what it returns."""
    application = QgsApplication([], True)
    application.initQgis()
    from processing.core.Processing import Processing

    Processing.initialize()
    return application


def load_plugin():
    import inhabit

    plugin = inhabit.classFactory(None)
    plugin.initProcessing()
    return plugin


def finish(result):
    print(json.dumps(result), flush=True)
    os._exit(0)


def longest_gap(moments):
    return max(later - earlier for earlier, later in pairwise(moments))


def in_background(start):
    """Calls `start` with a function that ends the wait. Gives the seconds, and the event loop's longest freeze."""
    loop, timer, moments = QEventLoop(), QTimer(), [time.perf_counter()]
    timer.timeout.connect(lambda: moments.append(time.perf_counter()))
    timer.start(20)
    start(loop.quit)
    loop.exec()
    moments.append(time.perf_counter())
    return {"seconds": moments[-1] - moments[0], "freeze": longest_gap(moments)}


def from_dialog(tool, parameters, feedback):
    """As the Run button does it: in a background task."""
    context, outcome = QgsProcessingContext(), []
    context.setProject(QgsProject.instance())

    def start(done):
        algorithm = QgsApplication.processingRegistry().algorithmById(tool)
        task = QgsProcessingAlgRunnerTask(algorithm, parameters, context, feedback)
        task.executed.connect(lambda succeeded, _: (outcome.append(succeeded), done()))
        QgsApplication.taskManager().addTask(task)

    times = in_background(start)
    if not outcome[0]:
        sys.exit(feedback.textLog())
    return times


def from_script(tool, parameters, feedback):
    import processing

    processing.run(tool, parameters, feedback=feedback)
    return {}


def from_model(tool, parameters, feedback):
    step, model = QgsProcessingModelChildAlgorithm(tool), QgsProcessingModelAlgorithm()
    step.setChildId("step")
    for name, value in parameters.items():
        if name not in DESTINATIONS:
            step.addParameterSources(name, [QgsProcessingModelChildParameterSource.fromStaticValue(value)])
    step.setModelOutputs({name: _model_output(name) for name in DESTINATIONS if name in parameters})
    model.addChildAlgorithm(step)
    model.updateDestinationParameters()
    outputs = {each.name(): parameters[each.description()] for each in model.destinationParameterDefinitions()}
    return from_script(model, outputs, feedback)


def _model_output(name):
    output = QgsProcessingModelOutput(name, name)
    output.setChildId("step")
    output.setChildOutputName(name)
    return output


def timed(start, tool, parameters):
    feedback, moments = QgsProcessingFeedback(), [time.perf_counter()]
    feedback.progressChanged.connect(lambda _: moments.append(time.perf_counter()), Qt.ConnectionType.DirectConnection)
    times = start(tool, parameters, feedback)
    moments.append(time.perf_counter())
    return times | {"seconds": moments[-1] - moments[0], "stall": longest_gap(moments)}


def main(interface, tool, parameters):
    _application, loading = start_qgis(), time.perf_counter()
    _plugin = load_plugin() if tool.startswith("inhabit:") else None
    loading = time.perf_counter() - loading
    times = timed({"script": from_script, "model": from_model}.get(interface, from_dialog), tool, parameters)
    if interface == "again":
        clear_outputs(parameters)
        finish(timed(from_dialog, tool, parameters))
    finish(times | {"seconds": loading + times["seconds"]})


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], json.loads(sys.argv[3]))
