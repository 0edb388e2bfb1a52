"""The ways in which users start a tool. Each takes a tool, its inputs and the path of its OUTPUT."""

import os
import shutil
import subprocess
import time

import processing
from qgis.core import (
    QgsApplication,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
)
from qgis.core import QgsProcessingModelChildParameterSource as Source
from qgis.PyQt import sip


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        QgsApplication.processEvents()
        time.sleep(0.01)


def qgis_process(profile, *arguments):
    paths = [path for path in os.environ.get("PYTHONPATH", "").split(os.pathsep) if not path.endswith(".build")]
    clean = {"QGIS_CUSTOM_CONFIG_PATH": str(profile), "QGIS_PLUGINPATH": "", "PYTHONPATH": os.pathsep.join(paths)}
    command = [shutil.which("qgis_process"), *map(str, arguments)]
    done = subprocess.run(command, env=os.environ | clean, cwd=profile, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def plugins_folder(profile):
    return profile / "profiles" / "default" / "python" / "plugins"


def from_terminal(profile, tool, inputs, output):
    values = inputs | ({"OUTPUT": output} if output else {})
    # Layers and fields repeat their argument; choices are listed in one.
    values = {
        name: ",".join(map(str, value)) if isinstance(value, list) and isinstance(value[0], int) else value
        for name, value in values.items()
    }
    listed = {name: value if isinstance(value, list) else [value] for name, value in values.items()}
    arguments = [f"--{name}={item}" for name, items in listed.items() for item in items]
    return qgis_process(profile, "run", tool.id(), *arguments)


def through_dialog(tool, values):
    """What the tool's dialog hands over once it is filled in. A field comes back only if its picker lists it."""
    from processing.gui.AlgorithmDialog import AlgorithmDialog

    dialog = AlgorithmDialog(tool.create())
    dialog.setParameters(values)
    try:
        return dialog.createProcessingParameters()
    finally:
        sip.delete(dialog)


def widget_values(tool, names):
    """What the widgets of these parameters hold when the dialog opens."""
    from processing.gui.AlgorithmDialog import AlgorithmDialog

    dialog = AlgorithmDialog(tool.create())
    values = {name: dialog.mainWidget().wrappers[name].parameterValue() for name in names}
    sip.delete(dialog)
    return values


def in_model(tool, inputs, output):
    """A one-step model whose step went through the designer's dialog, run from the model's own dialog."""
    from processing.modeler.ModelerParametersDialog import ModelerParametersDialog

    model = QgsProcessingModelAlgorithm("Test")
    child = QgsProcessingModelChildAlgorithm(tool.id())
    child.setChildId("step")
    for name in inputs:
        model.addModelParameter(tool.parameterDefinition(name).clone(), QgsProcessingModelParameter(name))
        child.addParameterSources(name, [Source.fromModelParameter(name)])
    if output:
        result = QgsProcessingModelOutput("result", "result")
        result.setChildId("step")
        result.setChildOutputName("OUTPUT")
        child.setModelOutputs({"result": result})
    model.setParameterOrder(list(inputs))  # each layer before its fields
    model.addChildAlgorithm(child)
    designer = ModelerParametersDialog(tool.create(), model, "step")
    model.setChildAlgorithm(designer.createAlgorithm())
    model.updateDestinationParameters()
    sip.delete(designer)
    values = through_dialog(model, inputs | {"result": output})
    return (processing.runAndLoadResults if output else processing.run)(model, values)


def in_batch(tool, inputs, output):
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog

    dialog = BatchAlgorithmDialog(tool.create())
    table = dialog.mainWidget()
    table.load_batch_file_3_40_version({table.ROWS: [{table.PARAMETERS: inputs, table.OUTPUTS: {"OUTPUT": output}}]})
    table.checkLoadLayersOnCompletion.setChecked(True)
    dialog.show()  # a hidden one deletes itself as soon as a run ends
    dialog.runAlgorithm()
    return dialog
