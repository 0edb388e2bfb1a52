"""Numbers that were fitted to real cities. The household model's starting coefficients are in households/terms.csv."""

# Errors, as relative variances of a true count about its estimate.
ZONE_VARIANCE = 0.18**2  # of a zone's level: household size, vacancy, prices
WITHIN_ZONE_VARIANCE = 0.07**2  # of a grid cell's level about its zone's
AREA_RULE_VARIANCE = 0.48**2
IMPUTED_FLOORS_VARIANCE = 0.3**2
HOUSE_VARIANCE = 0.25**2
# The second part is that of a block of 500 m², and averages out in larger ones.
BLOCK_VARIANCE, SMALL_BLOCK_VARIANCE = 0.27**2, 0.36**2
# Of the people in a known number of dwellings, where the census counts dwellings and where it counts people.
DWELLINGS_VARIANCE, OCCUPANCY_VARIANCE = 0.02**2, 0.17**2
GUESSED_USE_FACTOR = 1.3  # on the variance behind an interval
ERROR_SCALE_SD = 0.6  # of the log factor between a city's variances and these
SHARED_ERROR = 0.08  # the correlation between the errors of two homes in one zone or cell
COUNTED_TOGETHER = 0.3  # the same among homes that were counted together, such as the blocks of one estate

HOUSE_AREA = 128.0  # m² of flats that hold as many as one house
# Households in houses are larger than those in flats, which a count of dwellings does not show.
LARGER_HOUSEHOLD = 1.25
LARGER_DWELLING = 0.1  # how a household grows with its floor area, in logs; again only in a count of people
# What goes with a feature between zones but not within them, as a multiple of its prior's spread.
CONTEXT = 1.5

# Local levels.
BANDWIDTH = 0.6  # of the distance to the third nearest zone
NO_LEVEL_PRECISION = 5.0  # the weight of "the zones nearby say nothing"
SURVEY_STRENGTH = 0.5

# Before any survey: the chance that a learner helps at all, and the usual share of its correction that then does.
LEARNER_HELPS, USUAL_TRUST = 0.03, 0.25

# Unrecognised use values. The prior log odds of a value for homes rise with its buildings' form and their share.
VALUE_LOG_ODDS, BY_FORM, BY_SHARE = -0.5, 2.0, 0.7
TELLING_SHARE = 0.08  # of the variance in likelihood, which the values of a true use field explain at the least
OTHER_USES = (0.07, 0.3)  # the most of what looks like homes that is not: for values that tell nothing, and for uses
NO_VALUE_HOMES = 0.6  # the prior chance that buildings without a value are as likely homes as they look
# What a value for homes adds to a building's log odds, rising from 0 over this range of its mean likelihood.
HOME_VALUE_LOG_ODDS, LOOKS_OF_HOMES = 3.5, (0.45, 0.7)
VALUE_DENSITY_SD = 0.25
OTHER_VALUE_SHARES = (0.55, 0.15, 0.1, 0.07, 0.05, 0.04, 0.04)  # the prior over uses.SHARES
HOMES_ABSENT = 0.5  # the most zones, as a share, in which a value that is partly homes has none
ZONE_NOISE, LEAST_ZONE_VARIANCE = 0.5, 0.12**2  # the variance of one home, and that of a zone's level
