"""The ways in which a run can end early."""


class InhabitError(Exception):
    """A failure whose text is written for the user and says what to do."""


class InputError(InhabitError):
    """The data or settings cannot give a result. The text names the layer, the field and the fix."""


class EngineError(InhabitError):
    """The child interpreter is missing, lacks a library or died."""


class Cancelled(Exception):
    """The user stopped the run."""
