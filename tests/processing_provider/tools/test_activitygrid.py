import shutil
from datetime import date

import numpy as np
import pandas as pd
import pytest
import shapely
from osgeo import gdal, osr
from qgis.core import QgsProcessingException
from support import CRS, X0, Y0, box, frame, memory_layer, open_layer, point, run_tool
from workbooks import workbook

from inhabit.algorithms.core.hours import HOUR_NAMES
from inhabit.algorithms.geometry import point_cells as cells
from inhabit.algorithms.sources.tables.spellings import moment_in_name, read_moment
from inhabit.processing_provider.io.metadata import read_facts

DAY = np.arange(24.0)
FRIDAY = date(2024, 3, 15)


def hours(outcome):
    return outcome.frame()[list(HOUR_NAMES)].to_numpy()


def shapes(outcome):
    return shapely.from_wkt([feature.geometry().asWkt() for feature in open_layer(outcome["OUTPUT"]).getFeatures()])


def prepare(tmp_path, header, rows, name="data.csv", encoding="utf-8", separator=",", **parameters):
    path = tmp_path / name
    path.write_text("\n".join(separator.join(map(str, row)) for row in [header.split(), *rows]), encoding=encoding)
    return run_tool("activitygrid", **{"INPUT": [str(path)], "CRS": CRS, **parameters})


def long_rows(time, value=lambda hour: hour, x=X0 + 10):
    return [(x, Y0 + 10, time(hour), value(hour)) for hour in range(24)]


@pytest.mark.parametrize(
    "text",
    [
        "2024-03-15 14:30", "2024-03-15T14:30:00+08:00", "2024/3/15 14:30:00.000", "2024-03-15-14-30-00",
        "202403151430",
        "20240315143000", "20240315_1430", "15/03/2024 14:30", "3/15/2024 2:30 PM", "15.03.24 14.30",
        "15-Mar-2024 14h30",
        "March 15, 2024 2:30 p.m.", "Fri, 15 Mar 2024 14:30:00 GMT", "2024年3月15日 14时30分", "45366.604166667",
        "1710513000", "1710513000000", "２０２４-０３-１５ １４:３０",
    ],
)  # fmt: skip
def test_date_and_time_spellings(text):
    moment = read_moment(text)
    assert set(moment.dates) - {None} == {FRIDAY}
    assert moment.minute == 14 * 60 + 30


@pytest.mark.parametrize(
    "text", ["9", "09", "9:00", "09:00:00", "0900", "900", "9 AM", "H9", "9h", "9点", "09:00-10:00"]
)
def test_hour_spellings(text):
    assert read_moment(text).minute == 540


@pytest.mark.parametrize("text", ["25", "2024-02-30", "13 PM", "total", "9-17", "31/31/2024"])
def test_what_is_no_time(text):
    assert read_moment(text) is None


@pytest.mark.parametrize(
    ("name", "hour"),
    [("model_0713_h10", 10), ("a2018-09-25-09-18-31结果", 9), ("pop_2024031507", 7), ("07", 7), ("pop_7pm", 19),
     ("20240315_pop_0700", 7), ("h07_100m", 7), ("grid_200m", None), ("pop2020", None), ("pop_20240315", None)],
)  # fmt: skip
def test_hours_in_file_names(name, hour):
    minute = moment_in_name(name).minute
    assert (None if minute is None else minute // 60) == hour


def test_points_are_binned_and_a_repeat_counts_once(tmp_path):
    rows = long_rows(str) * 2 + long_rows(str, lambda _: 100, X0 + 190) + long_rows(str, lambda _: 7, X0 + 210)
    outcome = prepare(tmp_path, "x y hour count", rows)
    assert hours(outcome).tolist() == [list(DAY + 100), [7] * 24]
    assert shapely.equals(shapes(outcome), [box(0, 0, 200, 200), box(200, 0, 200, 200)]).all()
    assert hours(prepare(tmp_path, "x y hour count", rows, REPEATS=1, CELL_SIZE=500)).tolist() == [list(2 * DAY + 107)]


def test_a_missing_hour_a_blank_and_a_zero_differ(tmp_path):
    first = [row for row in long_rows(str, lambda h: "" if h == 10 else h) if row[2] not in ("5", "20")]
    second = [row for row in long_rows(str, lambda _: 1, X0 + 300) if row[2] != "5"]
    outcome = prepare(tmp_path, "x y hour count", first + second)
    assert hours(outcome)[0, [5, 10, 20]].tolist() == [5, 10, 0]
    assert "no data for 05:00" in outcome.warnings


@pytest.mark.parametrize(
    ("parameters", "value", "days"),
    [({}, 15, "workday"), ({"DAYS": 2}, 35, "weekend"), ({"DAYS": 4}, 40, "sunday"), ({"DAYS": 5}, 25, "all"),
     ({"SKIP_DATES": "2024-03-14"}, 20, "workday")],
)  # fmt: skip
def test_days_of_one_kind_are_averaged(tmp_path, parameters, value, days):
    rows = [(X0, Y0, f"2024-03-{day} {h}:00", 10 * (day - 13)) for day in (14, 15, 16, 17) for h in range(24)]
    outcome = prepare(tmp_path, "x y time people", rows, **parameters)
    assert hours(outcome).tolist() == [[value] * 24]
    assert read_facts(outcome["OUTPUT"])["days"] == days


@pytest.mark.parametrize(
    ("time", "message", "setting", "expected"),
    [
        (lambda h: f"02/03/2024 {h}:00", "2024-03-02 or 2024-02-03", {"DATE_ORDER": 1}, DAY),
        (lambda h: h + 1, "1 to 24", {"HOUR_24": 2}, DAY),
        (lambda h: h + 1, "1 to 24", {"HOUR_24": 1}, np.roll(DAY, 1)),
        (lambda h: f"2024-03-13T{h:02d}:00Z", "UTC", {"UTC_OFFSET": 8}, np.roll(DAY, 8)),
    ],
)
def test_ambiguous_times_are_named_and_can_be_settled(tmp_path, time, message, setting, expected):
    with pytest.raises(QgsProcessingException, match=f"'data', field 'time', feature .*{message}"):
        prepare(tmp_path, "x y time count", long_rows(time))
    assert hours(prepare(tmp_path, "x y time count", long_rows(time), **setting))[0].tolist() == list(expected)


@pytest.mark.parametrize(
    "time",
    [
        lambda h: h / 24,
        lambda h: 100 * h,
        lambda h: f"2024-03-15 {h or ''}",
        "{}.0".format,
        "3/15/2024 {}:59:59.5+08:00".format,
    ],
)
def test_times_as_spreadsheets_leave_them(tmp_path, time):
    assert hours(prepare(tmp_path, "x y time count", long_rows(time)))[0].tolist() == list(DAY)


def test_counts_within_an_hour_are_averaged_and_sightings_added(tmp_path):
    rows = long_rows("{}:00".format, lambda _: 2) + long_rows("{}:30".format, lambda _: 4)
    assert hours(prepare(tmp_path, "x y time count", rows)).tolist() == [[3] * 24]
    assert hours(prepare(tmp_path, "x y time user_id", rows)).tolist() == [[2] * 24]


@pytest.mark.parametrize(
    ("header", "first", "second", "parameters", "expected"),
    [
        ("age_group", ["0-17"], ["18+"], {}, 40),
        ("age_group", ["0-17"], ["Total"], {}, 30),
        ("visitor_type", ["resident"], ["worker"], {}, 40),
        ("herkunft", [39], [33], {}, 40),
        ("week", [11], [12], {}, 20),
        ("scenario", ["low"], ["high"], {}, "They differ in 'scenario'"),
        ("remark", ["-"], ["-"], {}, "Their values differ"),
        ("is_weekend", [0], [1], {}, 10),
        ("dow", ["Mon"], ["Sun"], {}, 10),
        ("dow", [1], [7], {}, "'dow': the days are numbered"),
        ("dow", [1], [7], {"DAYS": 5}, 20),
        ("Year Month Day", [2024, 3, 15], [2024, 3, 16], {"DAYS": 2}, 30),
        ("date weekday", ["2024-03-15", 5], ["2024-03-16", 6], {}, 10),
        ("date end_time", ["2024-03-15", "23:59"], ["2024-03-14", "23:59"], {}, 20),
    ],
)
def test_fields_that_split_a_count(tmp_path, header, first, second, parameters, expected):
    rows = [(X0, Y0, hour, count, *more) for hour in range(24) for count, more in ((10, first), (30, second))]
    if isinstance(expected, str):
        with pytest.raises(QgsProcessingException, match=expected):
            prepare(tmp_path, f"x y hour count {header}", rows)
    else:
        assert hours(prepare(tmp_path, f"x y hour count {header}", rows, **parameters)).tolist() == [[expected] * 24]


def test_a_wide_table_by_sex_is_added_up(tmp_path):
    outcome = prepare(tmp_path, "x y sex " + " ".join(HOUR_NAMES), [(X0, Y0, sex, *DAY) for sex in "fm"])
    assert hours(outcome).tolist() == [list(2 * DAY)]
    assert "added up over sex" in outcome.log


def test_each_phone_is_one_person_in_an_hour(tmp_path):
    # Three phones in one cell. The first is seen again within the hour, in the next cell.
    rows = [row for phone in (11, 12, 13) for row in long_rows("{}:00".format, lambda _, phone=phone: phone)]
    moved = long_rows("{}:30".format, lambda _: 11, X0 + 300)
    outcome = prepare(tmp_path, "x y time imei", rows + moved)
    assert hours(outcome).tolist() == [[2.5] * 24, [0.5] * 24]
    assert "each row is one phone" in outcome.log
    assert hours(prepare(tmp_path, "x y time id", rows + rows)).tolist() == [[3] * 24]


@pytest.mark.parametrize(
    ("above", "separator", "below"),
    [
        ("", ";", ";;;\n\n  \n"),
        ("", "\t", ""),
        ("\ufeff", ",", ""),
        ("", "|", ""),
        ("\ufeff", ";", "x;y;time;count\n"),
    ],
)
def test_text_files_as_people_save_them(tmp_path, above, separator, below):
    rows = [
        ("x", "y", "time", "count"),
        *long_rows(lambda h: f"20240315{h:02d}00.0", lambda h: f'"{100 * h + 100:,}"'),
    ]
    path = tmp_path / "数据.csv"
    path.write_text(above + "".join(separator.join(map(str, row)) + "\n" for row in rows) + below, encoding="utf-8")
    outcome = run_tool("activitygrid", INPUT=[str(path)], CRS=CRS)
    assert hours(outcome).tolist() == [list(100 * DAY + 100)]
    assert not outcome.warnings
    path.write_text(path.read_text(encoding="utf-8").replace('"2,400"', "many"), encoding="utf-8")
    with pytest.raises(QgsProcessingException, match="feature 25: 'many'"):
        run_tool("activitygrid", INPUT=[str(path)], CRS=CRS)


@pytest.mark.parametrize("encoding", ["UTF-8", "GBK"])
def test_baidu_export_keeps_its_own_grid(tmp_path, encoding):
    header = "日期 小时 网格ID 网格中心x坐标 网格中心y坐标 人数"
    rows = [
        (20240315, h, f"{i}_{j}", 114.3 + 0.0021 * i, 30.6 + 0.0018 * j, 10 * i + h)
        for i in range(4) for j in range(3) for h in range(24)
    ]  # fmt: skip
    options = {"name": "baidu.txt", "separator": "\t", "encoding": encoding, "CRS": None}
    plain = prepare(tmp_path, header, rows, ENCODING=encoding, **options)
    assert hours(plain).tolist() == [list(10 * i + DAY) for i in range(4) for _ in range(3)]
    assert shapely.area(shapes(plain)) == pytest.approx(0.0021 * 0.0018, rel=0.01)
    assert "Baidu" in plain.warnings
    moved = prepare(tmp_path, header, rows, ENCODING=encoding, SYSTEM=2, **options)
    assert shapely.total_bounds(shapes(plain))[0] - shapely.total_bounds(shapes(moved))[0] == pytest.approx(
        0.012, abs=1e-3
    )
    if encoding == "GBK":
        with pytest.raises(QgsProcessingException, match="Encoding of text files"):
            prepare(tmp_path, header, rows, **options)


def test_a_table_joins_its_grid_by_id(tmp_path):
    grid = memory_layer("grid", [box(0, 0), box(10, 0), box(20, 0)], {"fid": [7, 8, 9], "code": ["009", "008", "007"]})
    rows = [(cell, *(DAY + cell)[::-1]) for cell in (7, 8, 99)]
    outcome = prepare(tmp_path, "cell_id " + " ".join(f"H{h}" for h in range(23, -1, -1)), rows, CELLS=grid)
    assert outcome.frame()[["code", "h00", "h23"]].to_numpy().tolist() == [["007", 7, 30], ["008", 8, 31]]
    assert "99" in outcome.warnings
    with pytest.raises(QgsProcessingException, match="No id in field 'id'"):
        prepare(tmp_path, "id hour count", [(1, 0, 1)], CELLS=grid)
    with pytest.raises(QgsProcessingException, match="tells where its rows are"):
        prepare(tmp_path, "id hour count", [(1, 0, 1)])


def test_layers_of_polygons_and_of_points():
    polygons = [box(0, 0, 100, 100), box(100, 0, 50, 100)]
    columns = {"Hour": np.repeat(range(24), 2), "score": np.repeat(DAY, 2) * np.tile([1, 2], 24)}
    outcome = run_tool("activitygrid", INPUT=[memory_layer("long", polygons * 24, columns)])
    assert hours(outcome).tolist() == [list(DAY), list(2 * DAY)]
    assert shapely.equals(shapes(outcome), polygons).all()
    points = memory_layer("wide", [point(5, 5), point(50, 9), point(900, 9)], {f"t{h}": [h, 1, 50] for h in range(24)})
    outcome = run_tool("activitygrid", INPUT=[points], CELLS=memory_layer("grid", polygons))
    assert hours(outcome).tolist() == [list(DAY + 1)]
    assert "1 places lie outside" in outcome.warnings
    masts = run_tool("activitygrid", INPUT=[points], POINT_CELLS=2)
    assert hours(masts).tolist() == [list(DAY), [1] * 24, [50] * 24]


def test_a_folder_with_a_file_per_hour(tmp_path):
    for hour in range(24):
        (tmp_path / f"people_{hour}.csv").write_text(
            f"lon;lat;n\n15,001;45,001;{hour}\n" if hour != 6 else "lon;lat;n\n"
        )
    outcome = run_tool("activitygrid", INPUT=[str(tmp_path)])
    assert hours(outcome).tolist() == [list(DAY)]
    assert shapes(outcome)[0].intersects(shapely.Point(15.001, 45.001))
    with pytest.raises(QgsProcessingException, match="would erase"):
        run_tool("activitygrid", INPUT=[str(tmp_path)], OUTPUT=tmp_path / "people_3.csv")


def write_raster(path, values, pixel, names=()):
    with gdal.GetDriverByName("GTiff").Create(str(path), *values.shape[::-1], gdal.GDT_Float32) as dataset:
        dataset.SetGeoTransform((X0, pixel, 0, Y0, 0, -pixel))
        dataset.SetProjection(osr.GetUserInputAsWKT(CRS))
        dataset.GetRasterBand(1).SetNoDataValue(-1)
        dataset.WriteArray(values)
        for band, name in enumerate(names, 1):
            dataset.GetRasterBand(band).SetDescription(name)
    return str(path)


def test_rasters(tmp_path):
    values = DAY[:, None, None] * np.ones((2, 4))
    values[:, 0, 0] = values[7, 1, 1] = -1
    bands = run_tool("activitygrid", INPUT=[write_raster(tmp_path / "day.tif", values, 100)])
    assert hours(bands).tolist() == [list(DAY)] * 7
    assert shapes(bands)[0].equals(box(100, -100, 100, 100))
    files = [write_raster(tmp_path / f"pop_h{h}.tif", values[h : h + 1], 100) for h in range(24)]
    assert hours(run_tool("activitygrid", INPUT=files[::-1])).tolist() == [list(DAY)] * 7
    named = write_raster(tmp_path / "named.tif", DAY[::-1, None, None] * np.ones((4, 8)), 50, HOUR_NAMES[::-1])
    assert hours(run_tool("activitygrid", INPUT=[named])).tolist() == [list(16 * DAY)] * 2
    with pytest.raises(QgsProcessingException, match="This one has 3"):
        run_tool("activitygrid", INPUT=[write_raster(tmp_path / "rgb.tif", values[:3], 100)])


@pytest.mark.parametrize(
    ("header", "parameters", "message"),
    [
        ("x y hour count", {"CRS": None}, "not longitude and latitude"),
        ("x y hour count", {"VALUE_FIELD": "phones"}, "no field 'phones'"),
        ("x y users count", {}, "has no hours"),
        ("x y hour count", {"DAYS": 0, "SKIP_DATES": "May 1"}, "like 2024-05-01"),
        ("x y speed count", {}, "has no hours"),
    ],
)
def test_refusals(tmp_path, header, parameters, message):
    with pytest.raises(QgsProcessingException, match=message):
        prepare(tmp_path, header, long_rows(str), **parameters)


def test_too_many_cells_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(cells, "MAX_GRID_CELLS", 1)
    with pytest.raises(QgsProcessingException, match="Grid cells in 'data': 2, and the limit is 1"):
        prepare(tmp_path, "x y hour count", long_rows(str) + long_rows(str, x=X0 + 300))


def test_guangzhou_files(data_dir):
    files = sorted((data_dir / "layouts/guangzhou").iterdir())
    outcome = run_tool("activitygrid", INPUT=list(map(str, files)))
    expected = [pd.read_csv(file).groupby(["wgs_lng", "wgs_lat"])["count"].mean().sum() for file in files]
    assert hours(outcome).sum(axis=0) == pytest.approx(expected)
    assert "interpolated" not in outcome.warnings and "Baidu" not in outcome.warnings


def test_helsinki_table_and_beijing_rasters(data_dir, tmp_path):
    path = data_dir / "layouts/helsinki_wide.csv"
    table = pd.read_csv(path)
    grid = memory_layer(
        "grid", [box(250 * i, 0, 250, 250) for i in range(len(table))], {"YKR_ID": table["YKR_ID"][::-1]}
    )
    joined = frame(run_tool("activitygrid", INPUT=[str(path)], CELLS=grid)["OUTPUT"]).sort_values("YKR_ID")
    assert joined.to_numpy() == pytest.approx(table.to_numpy())
    # Copies, since QGIS writes statistics beside any raster that it opens.
    rasters = [shutil.copy(data_dir / f"layouts/predSTmodel_0713_h{hour}.tif", str(tmp_path)) for hour in (10, 22)]
    totals = hours(run_tool("activitygrid", INPUT=rasters)).sum(axis=0)
    assert totals[[10, 22]] == pytest.approx([gdal.Open(name).ReadAsArray().sum(dtype=float) for name in rasters])
    assert totals[16] == pytest.approx(totals[[10, 22]].mean())


def test_tiles_collected_on_different_days_are_not_halved(tmp_path):
    west, east = long_rows("2024-03-13 {}:00".format), long_rows("2024-03-14 {}:00".format, x=X0 + 210)
    quiet = [(X0 + 410, Y0 + 10, "2024-03-13 9:00", 6)]
    outcome = prepare(tmp_path, "x y time count", west + east + quiet)
    assert hours(outcome) == pytest.approx(np.array([DAY, DAY, 3 * (DAY == 9)]))
    assert "2 busy places have no row on some days" in outcome.warnings


@pytest.mark.parametrize("title", ["People", "People by hour, March", "Report,,,", "sep=,", ""])
def test_a_title_above_the_field_names_is_passed_over(tmp_path, title):
    path, rows = tmp_path / "data.csv", "".join(f"{X0},{Y0},{hour}時,{hour},\n" for hour in range(24))
    path.write_text(f"{title}\nx,y,time,count,\nm,m,h,-\n{rows}Total,,,276\n\nSource:,our masts", encoding="utf-8")
    assert hours(run_tool("activitygrid", INPUT=[str(path)], CRS=CRS)).tolist() == [list(DAY)]


def test_a_comma_in_a_field_name_is_no_separator(tmp_path):
    assert hours(prepare(tmp_path, "x y time people,all", long_rows(str), separator=";")).tolist() == [list(DAY)]


@pytest.mark.parametrize("measure", ["altitude", "horizontal_accuracy", "speed", "num_satellites", "z9"])
def test_a_phones_measurements_are_no_counts(tmp_path, measure):
    rows = [(*row, 60) for phone in "abc" for row in long_rows(str, lambda _, phone=phone: phone)]
    assert hours(prepare(tmp_path, f"x y time user_id {measure}", rows)).tolist() == [[3] * 24]


def test_an_unknown_figure_among_sightings_is_asked_about(tmp_path):
    rows = [(X0 + 3 * hour + phone, Y0, hour, 60) for hour in range(24) for phone in range(2)]
    assert hours(prepare(tmp_path, "x y time altitude", rows)).tolist() == [[2] * 24]
    with pytest.raises(QgsProcessingException, match="which field of 'data' counts people: z9"):
        prepare(tmp_path, "x y time z9", rows)
    assert hours(prepare(tmp_path, "x y time z9", rows, VALUE_FIELD="*")).tolist() == [[2] * 24]


@pytest.mark.parametrize("name", ["用户数", "unique_device", "grid_sum", "device_count", "n_users", "device", "端末数"])
def test_counts_of_phones_are_no_ids(tmp_path, name):
    assert hours(prepare(tmp_path, f"x y time {name}", long_rows(str))).tolist() == [list(DAY)]


@pytest.mark.parametrize(
    ("field", "time", "parameters"),
    [
        ("time_period", str, {}),
        ("slot", lambda n: n + 1, {}),
        ("time", lambda n: f"{2 * n:02d}:00-{2 * n + 1:02d}:59", {}),
        ("time", lambda n: f"{2 * n}-{2 * n + 2}時", {}),
        ("time", str, {"PERIOD_HOURS": 2}),
    ],
)
def test_periods_of_two_hours(tmp_path, field, time, parameters):
    rows = long_rows(time)[:12]
    assert hours(prepare(tmp_path, f"x y {field} count", rows, **parameters)).tolist() == [list(DAY // 2)]
    if parameters:
        with pytest.raises(QgsProcessingException, match="could be hours, or periods of 2 hours"):
            prepare(tmp_path, f"x y {field} count", rows)


def test_a_file_without_a_header_is_read_by_column_numbers(tmp_path):
    path = tmp_path / "export.txt"
    path.write_text("".join(f"7\t{hour}\t{code}\t{n}\n" for hour in range(24) for code, n in ((39, 100), (33, hour))))
    given = {"INPUT": [str(path)], "CELLS": memory_layer("grid", [box(0, 0)], {"cellId": [7]})}
    with pytest.raises(QgsProcessingException, match=r"no header row.*1: 7; 2: 0; 3: 39"):
        run_tool("activitygrid", **given)
    outcome = run_tool("activitygrid", **given, ID_FIELD="1", TIME_FIELD="2", VALUE_FIELD="4")
    assert hours(outcome).tolist() == [list(100 + DAY)]


@pytest.mark.parametrize("first", ["name", ""])
def test_a_wide_table_headed_by_bare_hours(tmp_path, first):
    path, figures = tmp_path / "wide.csv", ";".join(f"{100 * hour + 5:,}".replace(",", ".") for hour in range(24))
    path.write_text(f"People\n{first};{';'.join(map(str, range(24)))}\na;{figures}\nb;{figures}")
    grid = memory_layer("grid", [box(0, 0), box(10, 0)], {"name": ["a", "b"]})
    outcome = run_tool("activitygrid", INPUT=[str(path)], CELLS=grid, ID_FIELD="column 1")
    assert hours(outcome).tolist() == [list(100 * DAY + 5)] * 2


def test_a_later_sheet_of_a_workbook(tmp_path):
    rows = [["Phones seen"], ["x", "y", "hour", "count"], *long_rows(str)]
    path = workbook(tmp_path / "report.xlsx", {"Read me": [["Sheet", "Content"], ["Data", "Counts"]], "Data": rows})
    assert hours(run_tool("activitygrid", INPUT=[str(path)], CRS=CRS)).tolist() == [list(DAY)]


@pytest.mark.parametrize(
    ("field", "code", "bounds"),
    [
        # Worked out from each scheme's definition.
        ("geohash", "ezs42", (-5.625, 42.5830078125, -5.5810546875, 42.626953125)),
        ("mesh", "53394525", (139.6875, 35 + 41 / 60, 139.7, 35 + 41.5 / 60)),
        ("mesh", "533945254", (139.69375, 35 + 41.25 / 60, 139.7, 35 + 41.5 / 60)),
        ("tile", "30000000000001", (360 / 2**14, -360 / 2**14, 720 / 2**14, 0)),
        ("id", "1kmN3210E4321", (4321000, 3210000, 4322000, 3211000)),
        ("id", "250mN321025E432150", (4321500, 3210250, 4321750, 3210500)),
    ],
)
def test_cells_from_their_ids(tmp_path, field, code, bounds):
    outcome = prepare(tmp_path, f"{field} hour count", [(code, hour, hour) for hour in range(24)], CRS=None)
    assert hours(outcome).tolist() == [list(DAY)]
    assert shapes(outcome)[0].bounds == pytest.approx(bounds, abs=1e-6, rel=1e-9)


def test_files_for_the_same_hours_are_parts_or_repeats(tmp_path):
    for name, count in (("residents", 100), ("visitors", 20)):
        (tmp_path / f"{name}.csv").write_text("lon,lat,hour,n\n" + "".join(f"15,45,{h},{count}\n" for h in range(24)))
    with pytest.raises(QgsProcessingException, match="in different inputs"):
        run_tool("activitygrid", INPUT=[str(tmp_path)])
    assert hours(run_tool("activitygrid", INPUT=[str(tmp_path)], REPEATS=1)).tolist() == [[120] * 24]
