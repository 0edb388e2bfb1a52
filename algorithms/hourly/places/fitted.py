"""Numbers that were chosen with the scores of real cities in view (Zürich, Helsinki, Olemps) and the sample town."""

# A centre is where floor area that residents do not need is dense: not at all at the first ratio of such floor to
# ground, and fully from the second.
CENTRE_RATIOS = (0.25, 0.7)
CENTRE_SCALE = 2.5  # times the usual bandwidth of a density, so that one high street is not a centre
# What a resident needs is what the more tightly housed half have on average, within these bounds in m².
TIGHT_SHARE, RESIDENT_NEEDS = 0.5, (40.0, 80.0)
# What floor area that is not lived in holds where its kind does not say: its shares outside a centre and in one.
# The rest is storage or parking.
MIXED_USES = {"commercial": (0.6, 0.6), "office": (0.4, 0.4)}
UNTYPED_USES = {"commercial": (0.03, 0.2), "office": (0.03, 0.6), "warehouse": (0.4, 0.0)}
SURPLUS_USES = {"commercial": (0.0, 0.1), "office": (0.0, 0.7)}
# m² of each upper floor where a building may be a hall, outside a centre and in one.
WIDEST_UPPER_FLOOR = (600.0, 5000.0)
# A shop or station is busier the more such places stand around it: by this power, within this range of the mean.
CLUSTER_POWER, PULL_RANGE = 1.25, (0.3, 3.0)
# In natural logarithms: how far a kind's local density strays from the usual, and an area's count from its buildings.
KIND_SPREAD, AREA_SPREAD = 0.35, 0.5
