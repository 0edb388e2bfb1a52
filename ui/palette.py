"""Colours that maps, charts and the panel share. All stay distinct for colour-blind readers."""

# Sequential ramps whose lightness falls evenly, so that they also print in grey.
PEOPLE = ("#f8dc6b", "#fba92c", "#f0702a", "#cf3f49", "#98266a", "#5d126e", "#230c4c")
ACTIVITY = ("#edf8b1", "#c7e9b4", "#7fcdbb", "#41b6c4", "#1d91c0", "#225ea8", "#0c2c84")
HAZARD = ("#bfe0f2", "#6bb5de", "#2a78b8")
DIVERGING = ("#2166ac", "#67a9cf", "#c3dcec", "#e4e4e4", "#fbcdb2", "#ef8a62", "#b2182b")

# Okabe and Ito's set.
SERIES = ("#e69f00", "#0072b2", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#c9bd2e", "#555555")
HOME, WORK, SOCIAL = SERIES[:3]

EMPTY = "#d9d9d9"
NO_ESTIMATE = "#6f8fa6"
INK = "#2b2b33"
MUTED = "#62626c"
PAPER = "#f1f3f5"
SELECTED = "#22c3e6"  # QGIS's yellow would pass for the lowest class
ALERT = "#b2182b"
