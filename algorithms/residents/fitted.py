"""Numbers that were fitted to real cities. The household model's starting coefficients are in households/terms.csv."""

# Errors, as relative variances of a true count about its estimate.
ZONE_VARIANCE = 0.18**2  # of a zone's level: household size, vacancy, prices
WITHIN_ZONE_VARIANCE = 0.07**2  # of a grid cell's level about its zone's
AREA_RULE_VARIANCE = 0.48**2
IMPUTED_FLOORS_VARIANCE = 0.3**2
HOUSE_VARIANCE = 0.25**2
# The second part is that of a block of 500 m², and averages out in larger ones.
BLOCK_VARIANCE, SMALL_BLOCK_VARIANCE = 0.27**2, 0.36**2
SHARED_ERROR = 0.08  # the correlation between the errors of two homes in one zone or cell

HOUSE_AREA = 128.0  # m² of flats that hold as many as one house
# Households in houses are larger than those in flats, which a count of dwellings does not show.
LARGER_HOUSEHOLD = 1.25
# What goes with a feature between zones but not within them, as a multiple of its prior's spread.
CONTEXT = 1.5

# Local levels.
BANDWIDTH = 0.6  # of the distance to the third nearest zone
NO_LEVEL_PRECISION = 5.0  # the weight of "the zones nearby say nothing"
SURVEY_STRENGTH = 0.5

# The learners. Differences between zones overstate those within one: towers stand in crowded districts.
ECOLOGICAL_DISCOUNT = 0.5
USUAL_TRUST = 0.25
