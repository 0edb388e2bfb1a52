"""Numbers that were chosen with central Helsinki's scores in view. fitted_inflow.csv holds those fitted to Seoul."""

import numpy as np

# The multiples of their usual peak at which homes, workplaces and places to visit are full under a grid.
CROWDING = np.array([2.0, 8.0, 8.0])
# How hard a cell's mix is drawn to that of its buildings, in hours of data at a curve's peak.
TRUST_IN_BUILDINGS = 4.0
# A pattern fades everywhere once its places are open for less than this share of what its curve asks.
EARLIEST_FADE = 0.5
# Of those at work, the share who are not at their employer's address but on a site, a round, a visit or their way.
OFF_SITE = 0.25
