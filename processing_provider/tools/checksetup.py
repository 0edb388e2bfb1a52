"""Checks the libraries, and installs the engine on request."""

from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputBoolean,
    QgsProcessingOutputDefinition,
    QgsProcessingOutputString,
)

from ...algorithms.core.errors import Cancelled, InhabitError
from ...algorithms.core.journal import Journal
from ...algorithms.core.translation import tr
from ...algorithms.engine.settings import InstallSettings
from ..engine_setting import engine_python, set_engine_python
from ..feedback import journal_for
from ..parameter import Definition, advanced, choice, text
from ..tool import Group, Tool

CHECK_ONLY, CPU, CUDA = range(3)


class CheckSetup(Tool):
    """Does without `Run`, which needs the very libraries that may be missing."""

    tool_id = "checksetup"
    toolbox_group = Group.PREPARE
    title = tr("Check set-up")
    summary = tr(
        "Reports the Python, the libraries and the GPU that Inhabit will use, with the fix for whatever is wrong.\n\n"
        "It can also install the engine: PyTorch, LightGBM and MiniSom, which learn the estimates. They go into a "
        "folder of their own in your QGIS profile, about 1 GB for the CPU. QGIS's own Python is not changed."
    )

    def parameters(self) -> list[Definition]:
        return [
            choice(
                "INSTALL",
                tr("What to do"),
                tr("Installing needs a network and takes a few minutes. The CPU suits most towns, and every Mac."),
                [tr("Only check"), tr("Install the engine for the CPU"), tr("Install the engine for CUDA (NVIDIA)")],
            ),
            text(
                "TORCH_INDEX",
                tr("PyTorch's download address"),
                tr(
                    "The address after --index-url on PyTorch's 'Get started' page, or a mirror. It is needed for CUDA "
                    "on Windows, and saves several GB for the CPU on Linux. Leave it empty to use pip's own settings."
                ),
            ),
            *advanced(
                text(
                    "TORCH_VERSION",
                    tr("PyTorch version"),
                    tr("The default is the tested one. Choose an older one if it has no build for your computer."),
                    InstallSettings.torch_version,
                )
            ),
        ]

    def extra_outputs(self) -> list[QgsProcessingOutputDefinition]:
        return [
            QgsProcessingOutputBoolean("READY", tr("Everything works")),
            QgsProcessingOutputString("PYTHON", tr("The engine's Python")),
        ]

    def prepareAlgorithm(self, *_: Any) -> bool:
        return True

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        action = self.parameterAsEnum(parameters, "INSTALL", context)
        version, index = (
            self.parameterAsString(parameters, n, context).strip() for n in ("TORCH_VERSION", "TORCH_INDEX")
        )
        settings = InstallSettings(action == CUDA, version or InstallSettings.torch_version, index)
        try:
            return _set_up(None if action == CHECK_ONLY else settings, journal_for(feedback))
        except Cancelled:
            raise QgsProcessingException(tr("Cancelled. Nothing was changed.")) from None
        except (InhabitError, OSError) as error:
            raise QgsProcessingException(str(error)) from None


def _set_up(install: InstallSettings | None, journal: Journal) -> dict[str, Any]:
    from ...algorithms.engine.diagnosis import check_engine, check_qgis
    from ...algorithms.engine.installer import install_engine, remove_engine
    from ...algorithms.engine.interpreter import own_python

    python = engine_python() or own_python()
    qgis_ready = check_qgis(journal.part(0, 0, f"QGIS {Qgis.version()}"))
    if install:
        home, earlier = Path(QgsApplication.qgisSettingsDirPath(), "inhabit"), python
        python = install_engine(earlier if Path(earlier).is_file() else own_python(), home, install, journal)
        set_engine_python(python)
        remove_engine(earlier, home)
    engine_ready = bool(install) or check_engine(python, journal.part(0, 1, tr("The engine")))
    if not engine_ready:
        journal.warn(
            tr(
                "The engine is not ready. Run this tool again with 'Install the engine for the CPU'. Until then, "
                "residents can be estimated with the floor area method."
            )
        )
    elif qgis_ready:
        journal.info(tr("Everything works."))
    return {"READY": qgis_ready and engine_ready, "PYTHON": python}
