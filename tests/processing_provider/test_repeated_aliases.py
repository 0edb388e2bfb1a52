from support import box, memory_layer, open_layer, run_tool


def test_two_fields_with_one_label_can_be_saved_in_a_geopackage(tmp_path):
    """The oldest age group and the older people are both "Aged 60+"."""
    homes = memory_layer("homes", [box(20 * i, 0) for i in range(4)], {"building": ["house"] * 4})
    zones = memory_layer("zones", [box(-5, -5, 90, 20)], {"population": [12]})
    given = {"BUILDINGS": homes, "ZONES": zones, "POPULATION_FIELD": "population", "METHOD": 2, "SPLIT_AGES": True}
    fields = open_layer(run_tool("hourly", **given, OUTPUT=str(tmp_path / "day.gpkg"))["OUTPUT"]).fields()
    assert fields.field("c6_h03").alias() == fields.field("older_h03").alias() + " (c6_h03)"
