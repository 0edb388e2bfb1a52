"""Numbers that were chosen on real cities' buildings. None comes from the papers."""

# Floors where the layer has none, until its own say otherwise: by size class, or by type where that tells more.
SIZE_CLASSES = (15, 30, 60, 120, 250, 500, 1000, 2500)  # m² of footprint
USUAL_FLOORS = (1, 1, 1.3, 1.8, 2.1, 2.7, 3.2, 3.2, 2.7)
USUAL_FLOORS_OF_TYPE = {"house": 1.7, "apartments": 4.5, "ancillary": 1, "industry": 1.2}
FLATS_FROM = 500.0  # m² of footprint, above which a residential building has the floors of flats
ASSUMPTION_WEIGHT = 3.0  # in buildings

# The odds of a home for an untyped building of ordinary size and shape, and what lowers them. Each is a limit, and the
# log odds lost for each factor of e beyond it.
USUAL_ODDS = 6.0
SHED = (70.0, 4.0)  # under this footprint times the root of the floors
NARROW = (4.0, 3.0)  # under this depth in metres
HALL = (150.0, 2.3)  # over this footprint by the square of the floors
DEEP = (22.0, 3.0)  # over this depth in metres
# Where under this share of a register is untyped, what is left loses up to these log odds.
LEFTOVER_SHARE, LEFTOVER_ODDS = 0.03, 2.0

# What similar buildings nearby say.
NEIGHBOURS = 6
METRES_PER_LOG_SIZE = 100.0  # a neighbour with e times the footprint counts as if it stood this much farther away
REACH = 100.0  # metres at which a neighbour's weight has halved
NO_NEIGHBOUR_WEIGHT = 1.0  # that of "the neighbours say nothing"
NEIGHBOUR_STRENGTH = 3.0  # log odds between all neighbours being homes and none

# Square metres of floor.
TENANT_AREA = 150.0  # for each shop or office that is only a point
DWELLING_AREA = 80.0  # in a building that is not known to be all homes
SHED_AREA = 15.0  # under this, a building in a residential area is no home
# Where a register gives nearly all larger buildings a use, one without a use under this area is an outbuilding.
OUTBUILDING_AREA, NEARLY_ALL = 40.0, 0.9
# In a residential area, a building that looks this much like a home counts as one in full.
LOOKS_LIKE_HOME = 0.5
