"""Numbers of the rule for partly covered zones that were set by trial on the cities of benchmarks/partial_cover.py."""

# What is known of floor area per person before any zone is seen: from slums to a census of dwellings.
USUAL_SPACE, SPACE_SPREAD = 70.0, 0.7  # m², and in logs
# Values with their chances, among which the zones decide.
ZONE_SPREADS = {0.15: 0.25, 0.25: 0.35, 0.4: 0.27, 0.6: 0.1, 0.9: 0.03}  # of log floor area per person, in whole zones
UNEVENNESS = {0.15: 0.1, 1.0: 0.9}  # of a zone's share of the homes about its share of the ground, in log odds
# Of the zones that reach beyond a layer that was cut, the share that lacks buildings. The others end in open land.
ANY_CUT = {0.15: 1 / 3, 0.5: 1 / 3, 0.95: 1 / 3}
KNOWN_CUT = {0.97: 1.0}

# Log odds for a cut, against a complete layer.
POSSIBLE, EVEN, LIKELY, SURE = -2.0, 0.0, 1.5, 4.0
OPEN = 0.25  # of the people's ground without buildings: so much that a wrong guess would be a large error
# A figure without a study area needs whole zones, with this share of the people, that tell what is usual.
ANCHOR = 0.25
LEVEL_ERROR = 0.12  # in logs
RIM, BUILT_RIM = 60.0, 0.2  # m inside an outline, and their buildings as a share of as much ground elsewhere in it
