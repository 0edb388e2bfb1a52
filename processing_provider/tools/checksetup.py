"""Checks the libraries, and installs the engine on request."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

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

if TYPE_CHECKING:
    from ...algorithms.engine.diagnosis import Loaded

CHECK_ONLY, CPU, CUDA = range(3)
INSTALL = choice(
    "INSTALL",
    tr("What to do"),
    tr(
        "Installing needs a network and takes a few minutes. The CPU suits most towns, and every Mac. The check says "
        "whether there is an NVIDIA card for CUDA."
    ),
    [tr("Only check"), tr("Install the engine for the CPU"), tr("Install the engine for CUDA (NVIDIA)")],
)
TORCH_INDEX = text(
    "TORCH_INDEX",
    tr("PyTorch's download address"),
    tr("A mirror to take PyTorch from, as pip's --index-url. Left empty, the right address is chosen."),
)
TORCH_VERSION = text(
    "TORCH_VERSION", tr("PyTorch version"), tr("Left empty, it is the newest tested one that suits this computer.")
)


class CheckSetup(Tool):
    """Does without `Run`, which needs the very libraries that may be missing."""

    tool_id = "checksetup"
    toolbox_group = Group.PREPARE
    title = tr("Check set-up")
    summary = tr(
        "Reports the Python, the libraries and the GPU that Inhabit will use, with the fix for whatever is wrong.\n\n"
        "It can also install the optional engine: PyTorch, LightGBM and MiniSom, which run the papers' learners. They "
        "go into a folder of their own in your QGIS profile, about 1 GB for the CPU. QGIS's own Python is not changed."
    )

    def parameters(self) -> list[Definition]:
        return [INSTALL, *advanced(TORCH_INDEX, TORCH_VERSION)]

    def extra_outputs(self) -> list[QgsProcessingOutputDefinition]:
        return [
            QgsProcessingOutputBoolean("READY", tr("Nothing is wrong")),
            QgsProcessingOutputBoolean("ENGINE", tr("The engine works")),
            QgsProcessingOutputString("PYTHON", tr("The engine's Python")),
        ]

    def prepareAlgorithm(self, *_: Any) -> bool:
        from ...algorithms.engine.diagnosis import load_qgis_libraries

        # This runs on the main thread. pyarrow crashes later if first imported on one that ends.
        self._loaded = load_qgis_libraries()
        return True

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        action = self.parameterAsEnum(parameters, INSTALL.name(), context)
        version, index = (
            self.parameterAsString(parameters, p.name(), context).strip() for p in (TORCH_VERSION, TORCH_INDEX)
        )
        install = None if action == CHECK_ONLY else InstallSettings(action == CUDA, version, index)
        try:
            return _set_up(self._loaded, install, journal_for(feedback or QgsProcessingFeedback()))
        except Cancelled:
            raise QgsProcessingException(tr("Cancelled. Nothing was changed.")) from None
        except (InhabitError, OSError) as error:
            raise QgsProcessingException(str(error)) from None


def _set_up(loaded: "Loaded", install: InstallSettings | None, journal: Journal) -> dict[str, Any]:
    from ...algorithms.engine.diagnosis import Health, check_engine, check_qgis, offer_cuda
    from ...algorithms.engine.installer import install_engine, remove_engine
    from ...algorithms.engine.interpreter import own_python

    qgis_ready = check_qgis(loaded, journal.part(0, 0, f"QGIS {Qgis.version()}"))
    if install:
        home, earlier = Path(QgsApplication.qgisSettingsDirPath(), "inhabit"), engine_python()
        set_engine_python(install_engine(earlier, home, install, journal))
        remove_engine(earlier, home)
    python = engine_python() or own_python()
    health = Health.WORKS if install else check_engine(python, journal.part(0, 1, tr("The engine")))
    if health is not Health.WORKS:
        journal.info(
            tr(
                "There is no working engine. It is optional: residents and the hourly estimate run without it. To add "
                "the papers' learners, run this tool again with 'Install the engine for the CPU'."
            )
        )
    if health is Health.ABSENT:
        offer_cuda(journal)
    if ready := qgis_ready and health is not Health.BROKEN:
        journal.info(tr("Everything works.") if health is Health.WORKS else tr("Inhabit is ready to use."))
    return {"READY": ready, "ENGINE": health is Health.WORKS, "PYTHON": python}
