"""Inhabit: people per building, at night and for every hour of the day."""

import sys
from typing import Any

# On a reload or an upgrade, QGIS forgets only the modules that an import statement named. The rest would be stale.
for _stale in [name for name in sys.modules if name.startswith(f"{__name__}.")]:
    del sys.modules[_stale]


def classFactory(iface: Any) -> Any:
    # Imported late: the engine's interpreter imports this package and has no QGIS.
    from .plugin import create_plugin

    return create_plugin(iface)
