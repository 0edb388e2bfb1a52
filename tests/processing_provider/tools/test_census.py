"""`census` on synthetic tables in the layouts of several statistics offices. The two zones hold 1,600 and 200."""

import numpy as np
import pytest
import shapely
from osgeo import gdal, osr
from qgis.core import QgsProcessingException, QgsProject, QgsVectorLayer
from support import CRS, X0, Y0, box, memory_layer, open_layer, point, run_tool
from workbooks import workbook

SQUARES = [box(0, 0, 200, 200), box(200, 0, 200, 200)]
RIGHT = [1600, 200]


def long(header, separator, *groups):
    """Each group is the cells before the figure, with {} for the area, then both areas' figures."""
    areas, *groups = groups
    rows = [
        f"{cells.format(area)}{separator}{figure}"
        for cells, *figures in groups
        for area, figure in zip(areas, figures, strict=True)
    ]
    return "\n".join([header, *rows])


LAYOUTS = {
    "us download": (
        ["08999000100", "08999000200"],
        '\ufeff"GEO_ID","NAME","B01001_001E","B01001_001M","B01001_002E",\n'
        '"Geography","Geographic Area Name","Estimate!!Total:","Margin of Error!!Total:","Estimate!!Total:!!Male:",\n'
        '"0500000US08999","Some County","1800","*****","900",\n'
        '"1400000US08999000100","Tract 1; Some County; Colorado","1600","90","790",\n'
        '"1400000US08999000200","Tract 2; Some County; Colorado","200","30","110",\n',
    ),
    "us api": (
        ["08999000100", "08999000200"],
        "NAME,H1_001N,P1_001N,state,county,tract\nA,700,1600,08,999,000100\nB,90,200,08,999,000200",
    ),
    "us areas across": (
        ["Census Tract 1", "Census Tract 2"],
        '"Label (Grouping)","Census Tract 1; Some County","Census Tract 2; Some County"\n'
        '"Total:","1,600","200"\n"    Male:","790","110"\n"    Female:","810","90"',
    ),
    "eurostat tsv": (
        ["AT111", "AT112"],
        "freq,unit,sex,age,geo\\TIME_PERIOD\t2021 \t2022 \t2023 \n"
        "A,NR,F,TOTAL,AT111\t700 \t810 p\t: \nA,NR,F,TOTAL,AT112\t80 \t90 \t: \n"
        "A,NR,M,TOTAL,AT111\t700 \t790 p\t: \nA,NR,M,TOTAL,AT112\t80 \t110 \t: \n"
        "A,NR,T,TOTAL,AT11\t1560 \t1800 \t: \n"
        "A,NR,T,TOTAL,AT111\t1400 \t1600 p\t: \nA,NR,T,TOTAL,AT112\t160 \t200 \t: \n"
        "A,NR,T,Y_LT15,AT111\t300 \t310 \t: \nA,NR,T,Y_LT15,AT112\t30 \t40 \t: \n",
    ),
    "eurostat sdmx": (
        ["AT111", "AT112"],
        long(
            "DATAFLOW,LAST UPDATE,unit,sex,geo,TIME_PERIOD,OBS_VALUE,OBS_FLAG",
            ",",
            ["AT111", "AT112"],
            ("DEMO,28/02/24 23:00:00,THS,T,{},2021", "1.5,", "0.1,"),
            ("DEMO,28/02/24 23:00:00,THS,T,{},2022", "1.6,p", "0.2,"),
        ),
    ),
    "insee": (
        ["010010101", "2A0040102"],
        "IRIS;COM;TYP_IRIS;P21_POP;P21_POP0014;P21_POPH;P21_POPF;P21_PMEN;P15_POP\n"
        "10010101;1001;H;1600.0;300.25;790.5;809.5;1590;1700\n2A0040102;2A004;H;200;40.5;110;90;200;230",
    ),
    "ons nomis": (
        ["E02000001", "E02000002"],
        '\n"TS001 - Number of usual residents"\n"ONS Crown Copyright Reserved"\n'
        '"Population :","All usual residents"\n"Units      :","Persons"\n"Date       :","2021"\n\n'
        '"2021 super output area","Total: All usual residents","%","Lives in a household","%"\n\n'
        '"E02000001 : Old Town 001",1600,100.0,1500,93.8\n"E02000002 : Harbour 001",200,100.0,200,100.0\n\n'
        '"","In order to protect against disclosure, records have been swapped."\n',
    ),
    "ons long by age and sex": (
        ["E02000001", "E02000002"],
        long(
            "Areas Code,Age (3 categories) Code,Age (3 categories),Sex Code,Sex,Observation",
            ",",
            ["E02000001", "E02000002"],
            ("{},1,Aged 15 years and under,1,Female", 150, 20),
            ("{},1,Aged 15 years and under,2,Male", 160, 21),
            ("{},2,Aged 16 to 64 years,1,Female", 500, 60),
            ("{},2,Aged 16 to 64 years,2,Male", 510, 61),
            ("{},3,Aged 65 years and over,1,Female", 180, 22),
            ("{},3,Aged 65 years and over,2,Male", 100, 16),
        ),
    ),
    "destatis": (
        ["01001", "01002"],
        "GENESIS-Tabelle: 12411-0016\nBevölkerung: Kreise, Stichtag, Geschlecht;;;;;;;\nBevölkerungsstand (Anzahl);;;\n"
        ";;Stichtag;;;;;\n;;31.12.2021;;;31.12.2022;;\n;;männlich;weiblich;Insgesamt;männlich;weiblich;Insgesamt\n"
        "01;Land;800;800;1 600;900;900;1 800\n"
        "01001;Mühlfeld, kreisfreie Stadt;700;700;1 400;790;810;1 600\n01002;Nordtor, Kreis;100;100;200;110;90;200\n"
        "01003;Altkreis (bis 2008);-;-;-;-;-;-\n__________\n© Statistisches Bundesamt, 2024\nStand: 04.01.2024 / 10:00",
    ),
    "destatis years as headings": (
        ["01001", "01002"],
        "Bevölkerung;;\nKreis;Name;Einwohner\n31.12.2021;;\n01001;A;1.400\n01002;B;190\n"
        "31.12.2022;;\n01001;A;1.600\n01002;B;200\n",
    ),
    "e-stat small areas": (
        ["13110001001", "13110001002"],
        "KEY_CODE,HYOSYO,CITYNAME,NAME,HTKSYORI,HTKSAKI,GASSAN,T001081001,T001081002,T001081003,T001081004\n"
        ",,,,,,,人口総数,男,女,世帯総数\n13110,1,某区,,0,,,1800,900,900,800\n"
        "13110001001,4,某区,一丁目,0,,,1600,790,810,700\n13110001002,4,某区,二丁目,0,,,200,110,90,100",
    ),
    "e-stat long": (
        ["13101", "13102"],
        long(
            "cat01_code,男女,area_code,time_code,時間軸（年次）,unit,value",
            ",",
            ["13101", "13102"],
            ("0,総数,{},2015000000,2015年,人", 1500, 210),
            ("0,総数,{},2020000000,2020年,人", 1600, 200),
            ("1,男,{},2020000000,2020年,人", 790, 110),
            ("2,女,{},2020000000,2020年,人", 810, 90),
        ),
    ),
    "pxweb": (
        ["091", "005"],
        '"Key figures on population by Area, Information and Year"\n\n"Area";"Information";"2022";"2023"\n'
        '"WHOLE COUNTRY";"Population 31 Dec";1700;1800\n"WHOLE COUNTRY";"Share of persons aged under 15, %";15.1;14.9\n'
        '"KU091 Ylä";"Population 31 Dec";1500;1600\n"KU091 Ylä";"Share of persons aged under 15, %";14.1;13.9\n'
        '"KU005 Ala";"Population 31 Dec";200;200\n"KU005 Ala";"Share of persons aged under 15, %";16.2;..\n',
    ),
    "pivot with labels left blank": (
        ["Ylä", "Ala"],
        "Alue,Sukupuoli,2023\nYLA,Miehet,790\n,Naiset,810\nALA,Miehet,110\n,Naiset,90\n\nLähde:,Tilasto",
    ),
    "men and women": ([1, 2], "zone,males,females,households\n001,790,810,700\n002,110,90,100\nTotal,900,900,800"),
    "a count like a year": (["a", "b"], "name,pop\nc,2021\na,1600\nb,200"),
    "serial numbers on both sides": (["B01", "B02"], "ID;Codering;AantalInwoners\n1;B01 ;  1600\n2;B02 ;   200"),
    "single years of age": (["E1", "E2"], 'Code,All Ages,0,1,2,90+\nE1,"1,600",9,8,7,40\nE2,200,1,2,3,4'),
    "day and night": (["a", "b"], "name,day_population,night_population\na,4000,1600\nb,900,200"),
    "a year for each area": (
        ["a", "All Saints"],
        "name,year,pop\nc,2020,5\nd,2020,6\na,2019,1600\nAll Saints,2021,200",
    ),
    "no header": (["0101", "0102"], "101,1600\n102,200"),
}


def boundaries(keys, shapes=SQUARES):
    return memory_layer("areas", shapes, {"id": range(len(keys), 0, -1) if keys[0] != 1 else [7, 8], "key": keys})


def census(tmp_path, text, keys=("a", "b"), encoding="utf-8", **parameters):
    (tmp_path / "table.csv").write_text(text, encoding=encoding)
    given = {"INPUT": tmp_path / "table.csv", "BOUNDARIES": boundaries(keys) if keys else None}
    return run_tool("census", **given | parameters)


def people(outcome):
    return outcome.frame()["population"].tolist()


def shapes(outcome):
    return shapely.from_wkt([feature.geometry().asWkt() for feature in open_layer(outcome["OUTPUT"]).getFeatures()])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(tmp_path, layout):
    keys, text = LAYOUTS[layout]
    assert people(census(tmp_path, text, keys)) == pytest.approx(RIGHT)


def test_ages_come_along_and_the_zones_feed_the_estimate(tmp_path):
    keys, text = LAYOUTS["ons long by age and sex"]
    outcome = census(tmp_path, text, keys, OUTPUT=tmp_path / "zones.gpkg")
    fields = ["key", "age_0_15", "age_16_64", "age_65_plus", "Female"]
    assert outcome.frame()[fields].to_numpy().tolist() == [[keys[0], 310, 1010, 280, 830], [keys[1], 41, 121, 38, 102]]
    homes = memory_layer("homes", [box(50, 50, 60, 60), box(250, 50, 30, 30)], {"building": ["apartments"] * 2})
    night = run_tool("residents", BUILDINGS=homes, ZONES=outcome["OUTPUT"], METHOD=2, PLACE_ALL=True)
    assert night.frame()["residents"].tolist() == pytest.approx(RIGHT)


def test_what_did_not_match_is_listed_with_its_people(tmp_path):
    text = "code,jobs,population\n05,70,1975\n05001,50,1600\n05002,10,200\n05009,10,175\n"
    areas = boundaries(["05001", "05002", "05003"], [*SQUARES, box(400, 0, 200, 200)])
    outcome = census(tmp_path, text, BOUNDARIES=areas, UNMATCHED="TEMPORARY_OUTPUT")
    assert outcome.frame()[["population", "jobs"]].fillna(-1).to_numpy().tolist() == [[1600, 50], [200, 10], [-1, -1]]
    assert outcome.frame("UNMATCHED").fillna(-1).to_numpy().tolist() == [
        ["No boundary", "05009", 175],
        ["No count", "05003", -1],
        ["A sum of other rows", "05", 1975],
    ]
    assert "05009 (175)" in outcome.warnings


def test_islands_share_their_areas_people(tmp_path):
    areas = boundaries(["a", "b", "a"], [*SQUARES, box(900, 0, 100, 100)])
    outcome = census(tmp_path, "name,pop\na,1600\nb,200\nb,200", BOUNDARIES=areas)
    assert people(outcome) == RIGHT
    assert shapely.area(shapes(outcome)).tolist() == [50_000, 40_000]


def test_a_latin_file_is_read_where_its_keys_stay_clear(tmp_path):
    text = long(
        "ZEIT;RAUM;MERKMAL;WERT",
        ";",
        ["Mühlfeld", "Nordtor"],
        ("31.12.2022;{};Bevölkerung", 1600, 200),
        ("31.12.2022;{};Haushalte", 700, 90),
        ("30.06.2022;{};Bevölkerung", 1500, 190),
    )
    outcome = census(tmp_path, text, ["Mühlfeld", "Nordtor"], "cp1252")
    assert people(outcome) == RIGHT
    assert "31.12.2022 is used" in outcome.log and "ENCODING" in outcome.warnings


@pytest.mark.parametrize("encoding", ["shift_jis", "utf-16"])
def test_other_encodings_are_a_setting(tmp_path, encoding):
    keys, text = LAYOUTS["e-stat small areas"]
    with pytest.raises(QgsProcessingException, match="ENCODING"):
        census(tmp_path, text, keys, encoding)
    assert people(census(tmp_path, text, keys, encoding, ENCODING=encoding)) == RIGHT


@pytest.mark.parametrize(
    ("text", "message", "answer"),
    [
        ("name,v1,v2\na,1600,9\nb,200,700", "which column.*v1, v2", "v1"),
        ("name,households\na,1600\nb,200", "which column", "households"),
        ("name,age_0_14,age_15_64\na,600,1000\nb,50,150", "which column", "age_0_14 + age_15_64"),
        ("Dwellings by area\nname,value\na,1600\nb,200", "seems not to count", "value"),
        ("name,sex,value\na,Male,1600\nb,Male,200", "seems not to count", "value"),
        ("name,kind,value\na,red,1000\na,blue,600\nb,red,50\nb,blue,150", "differ in 'kind'", "red + blue"),
        ("name,age,n\na,0-64,1000\na,15-64,900\na,65+,600\nb,0-64,50\nb,15-64,40\nb,65+,150", "in 'age'", "0-64 + 65+"),
        ("name,pop\na,1600\nb,200\nb,210", "same area is in row 3", None),
        ("name,pop\na,1,600\nb,200", "line 2 has more values", None),
        ("name,pop\na,1600\nb,many\nc,5", "'many' is not a number", None),
        ("name,pop\nx,1600\ny,200", "No column of 'table' matches", None),
        ("name,other,pop\na,b,1600\nb,a,200", "with different results", None),
        ("name,pop\nb,about 200\nall,9\na,1600", "'about 200' is not a number", None),
        (long("name,date,n", ",", "ab", ("{},01/03/2022", 1, 2), ("{},02/01/2022", *RIGHT)), "day comes", "02/01/2022"),
        ("", "not a table", None),
    ],
)
def test_what_is_unclear_is_asked(tmp_path, text, message, answer):
    with pytest.raises(QgsProcessingException, match=message):
        census(tmp_path, text)
    if answer:
        assert people(census(tmp_path, text, POPULATION_FIELD=answer)) == RIGHT


def test_thousands_separators_are_shown_by_the_table_or_asked_about(tmp_path):
    outcome = census(tmp_path, "name;pop;jobs;share\na;1.600;1.100;44,4\nb;2.000;3.050;55,6")
    assert outcome.frame()[["population", "jobs"]].to_numpy().tolist() == [[1600, 1100], [2000, 3050]]
    with pytest.raises(QgsProcessingException, match="DECIMAL_MARK"):
        census(tmp_path, "name;pop;share\na;1.600;44.4\nb;2.000;55.6")
    assert people(census(tmp_path, "name;pop\na;1.600\nb;2.000", DECIMAL_MARK=2)) == [1600, 2000]


def test_an_earlier_year_can_be_chosen_and_a_forecast_is_not_the_latest(tmp_path):
    text = long("area,year,n", ",", "ab", ("{},2010", 1, 2), ("{},2020", *RIGHT), ("{},2090", 5, 6))
    assert people(census(tmp_path, text)) == RIGHT
    assert people(census(tmp_path, text, POPULATION_FIELD="2010")) == [1, 2]


def test_the_sheet_is_found(tmp_path):
    def sheet(subject, *figures):
        return [[f"{subject} by area"], [], ["Code", "Total"], *zip("ab", figures, strict=True), ["1) Provisional."]]

    sheets = {"Notes": [["Contents", "Page"], ["Table 1", 2]], "Households": sheet("Households", 700, 90)}
    sheets |= {"2011": sheet("Population", 1500, 210), "2021": sheet("Population", *RIGHT)}
    given = {"INPUT": workbook(tmp_path / "book.xlsx", sheets), "BOUNDARIES": boundaries("ab")}
    assert people(run_tool("census", **given)) == RIGHT
    assert people(run_tool("census", **given, SHEET="2011")) == [1500, 210]


def test_a_file_dropped_into_qgis_is_read_from_the_file(tmp_path):
    (tmp_path / "t.csv").write_text("Population by area\n\nname;pop\na;1.600\nb;200\n")
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(str(tmp_path / "t.csv"), "t"))
    assert people(run_tool("census", INPUT=layer.id(), BOUNDARIES=boundaries("ab"))) == RIGHT
    QgsProject.instance().removeMapLayer(layer)
    with pytest.raises(QgsProcessingException, match="erase"):
        run_tool("census", INPUT=tmp_path / "t.csv", BOUNDARIES=boundaries("ab"), OUTPUT=tmp_path / "t.csv")
    table = memory_layer("t", None, {"code": [2, 1], "Einwohner": [200, 1600]})
    assert people(run_tool("census", INPUT=table, BOUNDARIES=boundaries([1, 2]))) == RIGHT


def test_a_grid_of_ids_needs_no_boundaries(tmp_path):
    rows = [f"CRS3035RES100mN3210000E{east};{east + 50};3210050;{n}" for east, n in ((4321000, 30), (4321300, -1))]
    outcome = census(tmp_path, "\n".join(["GITTER_ID_100m;x_mp_100m;y_mp_100m;Einwohner", *rows]), keys=None)
    assert outcome.frame()["population"].fillna(-9).tolist() == [30, -9]
    assert shapes(outcome)[0].equals(shapely.box(4321000, 3210000, 4321100, 3210100))
    assert open_layer(outcome["OUTPUT"]).crs().authid() == "EPSG:3035"


def test_points_are_cells_if_they_form_a_grid_and_else_are_added_up(tmp_path):
    grid = memory_layer("grid", [point(50 + 100 * (i % 4), 50 + 100 * (i // 4)) for i in range(8)], {"pop": range(8)})
    outcome = run_tool("census", INPUT=grid)
    assert people(outcome) == list(range(8))
    assert shapely.union_all(shapes(outcome)).area == pytest.approx(80_000)
    cut = run_tool("census", INPUT=grid, BOUNDARIES=boundaries(["town"], [box(100, 0, 150, 100)]))
    assert people(cut) == pytest.approx([1, 1])
    text = "x,y,residents\n" + "".join(
        f"{X0 + x},{Y0 + y},{n}\n" for x, y, n in ((5, 9, 1000), (71, 130, 600), (333, 47, 200), (900, 11, 7))
    )
    scattered = census(tmp_path, text, CRS=CRS)
    assert people(scattered) == RIGHT
    assert "row 5 (7)" in scattered.warnings


def raster(path, values):
    with gdal.GetDriverByName("GTiff").Create(str(path), *values.shape[::-1], gdal.GDT_Float32) as dataset:
        dataset.SetGeoTransform((X0, 100, 0, Y0 + 200, 0, -100))
        dataset.SetProjection(osr.GetUserInputAsWKT(CRS))
        dataset.WriteArray(values)
    return path


@pytest.mark.parametrize("code", [255, 65535])
def test_an_undeclared_code_for_no_data_is_not_taken_for_people(tmp_path, code):
    path = raster(tmp_path / "pop.tif", np.array([[[10, 20, code], [40, code, code]]], float))
    with pytest.raises(QgsProcessingException, match=f"value {code} in 3 cells"):
        run_tool("census", INPUT=path)
    assert sum(people(run_tool("census", INPUT=path, RASTER_UNIT=1))) == 70 + 3 * code


def test_a_raster_is_clipped_to_the_boundaries_or_the_extent(tmp_path):
    values = np.array([[[10, 20, 30, -99999], [40, 0, 60, 70]]], float)
    path = raster(tmp_path / "pop.tif", values)
    assert people(run_tool("census", INPUT=path)) == [10, 20, 30, 40, 0, 60, 70]
    clipped = run_tool("census", INPUT=path, BOUNDARIES=boundaries(["town"], [box(0, 100, 150, 100)]))
    assert people(clipped) == [10, 10]
    assert shapely.area(shapes(clipped)).tolist() == [10_000, 5_000]
    assert people(run_tool("census", INPUT=path, EXTENT=f"{X0 + 200},{X0 + 330},{Y0},{Y0 + 90} [{CRS}]")) == [60, 70]
    density = raster(tmp_path / "xyz_pd_2020.tif", values)
    with pytest.raises(QgsProcessingException, match="may hold densities"):
        run_tool("census", INPUT=density)
    assert sum(people(run_tool("census", INPUT=density, RASTER_UNIT=2))) == pytest.approx(2.3)
    bands = raster(tmp_path / "bands.tif", np.concatenate([values, 2 * values]))
    with pytest.raises(QgsProcessingException, match="several bands"):
        run_tool("census", INPUT=bands)
    assert sum(people(run_tool("census", INPUT=bands, POPULATION_FIELD="2"))) == 460
