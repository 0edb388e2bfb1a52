"""The activity grid that an estimate is given."""
