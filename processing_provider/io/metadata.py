"""What an output remembers of the run that made it, kept in the layer's metadata."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from qgis.core import QgsLayerMetadata, QgsMapLayer, QgsVectorLayer

from ...algorithms.core.journal import Journal

VOCABULARY = "inhabit:"
ASSUMPTIONS = "assumptions"
# Starts the history of every layer that Inhabit wrote. Only such a layer is ever replaced.
SIGNATURE = "Inhabit: "
# The tool that wrote the layer as one of a set.
PACKAGE = "package"
# The fields that Inhabit wrote, one to a line, as opposed to the user's own.
WRITTEN_FIELDS = "fields"


def read_facts(layer: QgsMapLayer, path: Path | None = None) -> dict[str, str]:
    """The stored facts, with the assumptions of all tools so far joined under "assumptions"."""
    keywords = layer.metadata().keywords()
    if not keywords and path and (sidecar := path.with_suffix(".qmd")).is_file():
        # Only the desktop reads the sidecar by itself, and the user's layer must not change.
        scratch = QgsVectorLayer("None", "", "memory")
        scratch.loadNamedMetadata(str(sidecar))
        keywords = scratch.metadata().keywords()
    facts = {key.removeprefix(VOCABULARY): "\n".join(keywords[key]) for key in keywords if key.startswith(VOCABULARY)}
    facts.pop(PACKAGE, None)  # it is not handed on
    lines = [line for key in facts if key.startswith(f"{ASSUMPTIONS}:") for line in facts[key].splitlines()]
    return facts | {ASSUMPTIONS: "\n".join(dict.fromkeys(lines))} if lines else facts


def run_facts(tool_id: str, journal: Journal) -> dict[str, str]:
    """Assumptions are kept by tool, so that a second run replaces those of the first."""
    assumed = "\n".join(note.text for note in journal.notes if note.level == "assumption")
    kept = {key: value for key, value in journal.facts.items() if key != "centre"}
    return kept | {f"{ASSUMPTIONS}:{tool_id}": assumed}


def describe_run(
    title: str, name: str, settings: Sequence[tuple[str, str]], facts: Mapping[str, str], journal: Journal
) -> QgsLayerMetadata:
    metadata = QgsLayerMetadata()
    metadata.setTitle(name or title)
    metadata.setAbstract("\n".join(note.text for note in journal.notes if note.level != "info") or title)
    metadata.setHistory([SIGNATURE + title, *(f"{label}: {value}" for label, value in settings)])
    metadata.setKeywords(
        {VOCABULARY + key: value.splitlines() for key, value in facts.items() if value and key != ASSUMPTIONS}
    )
    return metadata
