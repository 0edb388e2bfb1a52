"""On macOS, Qt gives the thread that runs a tool a stack of 512 KB. numpy 1.26's linear algebra needs more."""

import ctypes
import sys

import pytest
from qgis.core import QgsProcessingContext, QgsProcessingFeedback
from qgis.PyQt.QtCore import QThread

from inhabit.processing_provider.parameter import REPORT
from inhabit.processing_provider.tool import Group, Tool


def stack_bytes():
    libc, attributes, size = ctypes.CDLL(None), ctypes.create_string_buffer(256), ctypes.c_size_t()
    libc.pthread_self.restype = ctypes.c_void_p
    libc.pthread_getattr_np(ctypes.c_void_p(libc.pthread_self()), attributes)
    libc.pthread_attr_getstacksize(attributes, ctypes.byref(size))
    return size.value


@pytest.mark.skipif(sys.platform != "linux", reason="asks glibc")
def test_computing_and_drawing_get_a_large_stack_on_a_small_thread(tmp_path, monkeypatch):
    stacks = {}

    class Measure(Tool):
        tool_id, toolbox_group, title, summary = "measure", Group.CHECK, "Measure", "Measures the stack."

        def parameters(self):
            return [REPORT]

        def compute(self, run):
            stacks["computing"] = stack_bytes()

    class Task(QThread):
        def run(self):
            stacks["task"] = stack_bytes()
            tool.runPrepared(*arguments)

    monkeypatch.setattr(
        "inhabit.ui.reports.html.report.render_report",
        lambda *_, **__: str(stacks.setdefault("drawing", stack_bytes())),
    )
    tool, task = Measure().create(), Task()
    arguments = {"REPORT": str(tmp_path / "report.html")}, QgsProcessingContext(), QgsProcessingFeedback()
    tool.prepare(*arguments)
    task.setStackSize(2**19)
    task.start()
    task.wait()
    assert stacks["task"] <= 2**19 and min(stacks["computing"], stacks["drawing"]) >= 2**23
