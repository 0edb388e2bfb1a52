"""More synthetic layouts for `census` and `activitygrid`, all with default settings."""

import pytest
from qgis.core import QgsProcessingException
from support import CRS, X0, Y0, box, memory_layer, run_tool

CODES = {"code": ["A01", "A02"]}
CELL = "CRS3035RES1000mN3210000E432{}000"


def census(tmp_path, text, keys=None, **more):
    (path := tmp_path / "table.csv").write_text(text.replace("|", "\n"), encoding="utf-8")
    areas = keys and memory_layer(
        "areas", [box(200 * i, 0, 200, 200) for i in range(len(next(iter(keys.values()))))], keys
    )
    return run_tool("census", INPUT=path, BOUNDARIES=areas, **more).frame().population.tolist()


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("code,pop_m,pop_f|A01,800,800|A02,100,100", CODES),
        ("code,Tot_P_M,Tot_P_F,Tot_P_P,Age_0_4_M|A01,790,810,1600,40|A02,90,107,200,3", CODES),
        ("code,No_HH,TOT_P,TOT_M,TOT_F,P_06|A01,300,1600,790,810,99|A02,40,200,90,110,9", CODES),
        ("code,M,F|A01,790,810|A02,90,110", CODES),
        ("code,population,pop_work_m,pop_work_f|A01,1600,400,390|A02,200,50,40", CODES),
        ("Mã,Dân số,Số hộ|A01,1600,400|A02,200,50", CODES),
        ("code,block,population|A01,b1,1000|A01,b2,600|A02,b3,150|A02,b4,50", CODES),
        ("name,population|Alba city,1600|Brook town,200", {"name": ["Alba", "Brook"]}),
        ("name,population|Ward 1,1600|Ward 2,200", {"ward": [1, 2]}),
        ("tract,population|5350001.1,1600|5350002,200", {"ct": ["5350001.10", "5350002.00"]}),
        (f"GRD_ID,CNTR_ID,TOT_P|{CELL.format(1)},DE,800|{CELL.format(1)},NL,800|{CELL.format(2)},DE,200", None),
        (f"GRD_ID,T,M,F,POPULATED|{CELL.format(1)},1600,790,810,1|{CELL.format(2)},200,90,110,1", None),
    ],
)
def test_the_zones_hold_1600_and_200(tmp_path, text, keys):
    assert census(tmp_path, text, keys) == [1600, 200]


def test_a_name_that_two_districts_use(tmp_path):
    keys = {"ward": ["Centre", "Centre", "Port"], "district": ["North", "South", "South"]}
    text = "district,ward,population|South,Port,350|North,Centre,1600|South,Centre,200"
    assert census(tmp_path, text, keys) == [1600, 200, 350]


def test_a_swiss_grid(tmp_path):
    rows = [f"{2683000 + 100 * i};{1247000 + 100 * j};10;4" for i in range(4) for j in range(4)]
    assert census(tmp_path, "|".join(["E_KOORD;N_KOORD;B22BTOT;H22PTOT", *rows]), CRS="EPSG:2056") == [10] * 16


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("code,hh_pop,gq_pop|A01,1200,400|A02,150,50", "POPULATION_FIELD"),
        ("code,series,value|A01,POP.1,1600|A01,HH.1,400|A02,POP.2,200|A02,HH.2,70", "POPULATION_FIELD"),
        ("code,HH|A01,400|A02,50", "POPULATION_FIELD"),
        ("code,Swiss residents,Foreign residents|A01,1200,400|A02,150,50", "POPULATION_FIELD"),
        ("code,name,population|A01,Alba,1600|A01,b1,1000|A01,b2,600|A02,Brook,200|A02,b3,200", "sum up others"),
        ("id,code,population|r1,A01,1600|r2,A01,1600|r3,A02,200", "repeat"),
    ],
)
def test_what_may_not_be_everyone_once_stops_the_run(tmp_path, text, cause):
    with pytest.raises(QgsProcessingException, match=cause):
        census(tmp_path, text, CODES)


def night_and_noon(tmp_path, header, rows):
    path = tmp_path / "phones.csv"
    path.write_text("\n".join([f"x,y,{header}", *(f"{X0 + 10},{Y0 + 10},{row}" for row in rows)]), encoding="utf-8")
    return run_tool("activitygrid", INPUT=[str(path)], CRS=CRS).frame()[["h03", "h12"]].sum().tolist()


def people(hour):
    return 60 if 8 <= hour < 18 else 10


@pytest.mark.parametrize(
    ("header", "rows", "step"),
    [
        ("hour,uuid,count", "{h},r{h},{n}", 1),
        ("hour,uuid,footfall", "{h},r{h},{n}", 1),
        ("hour,id,footfall", "{h},{half},{n}", 1),
        ("hour,id_count", "{h},{n}", 1),
        ("hour,smsin,callin,internet", "{h},1,2,{n}", 1),
        ("hour,unique_users,ping_count", "{h},{n},{n}0", 1),
        ("hour,population,density", "{h},{n},{n}0", 1),
        ("hour,residents,workers,visitors", "{h},{half},0,{half}", 1),
        ("hour,residents,visitors,total", "{h},{half},{half},{n}", 1),
        ("hour,male,female", "{h},{half},{half}", 1),
        ("hour,home_region,count", "{h},A,{half}|{h},B,{half}", 1),
        ("Stunde,Tag,Anzahl", "{h},Montag,{n}|{h},Sonntag,3", 1),
        ("hour,day_type,count", "{h},weekday,{n}|{h},holiday,3", 1),
        ("hour,minute,count", "{h},0,{n}|{h},30,{n}", 1),
        ("hour_from,hour_to,count", "{h},{end},{n}", 1),
        ("franja,personas", "{h:02}-{end:02},{n}", 2),
        ("time_band,count", "{slot},{n}", 2),
    ],
)
def test_ten_at_night_and_sixty_at_noon(tmp_path, header, rows, step):
    cells = [{"h": h, "end": h + step, "slot": h // step, "n": people(h)} for h in range(0, 24, step)]
    lines = [line for one in cells for line in rows.format(half=one["n"] // 2, **one).split("|")]
    assert night_and_noon(tmp_path, header, lines) == [10, 60]


def test_a_field_for_each_period(tmp_path):
    header = ",".join(f"{hour:02}-{hour + 2:02}" for hour in range(0, 24, 2))
    assert night_and_noon(tmp_path, header, [",".join(str(people(hour)) for hour in range(0, 24, 2))]) == [10, 60]


@pytest.mark.parametrize("fields", ["ad_id,accuracy", "id,floor", "user_id,event_number", "user_id,activity"])
def test_a_phone_seen_twice_is_one_person(tmp_path, fields):
    rows = [f"{h}:{minute},u{n},{n + 7}" for h in range(24) for n in range(people(h)) for minute in (10, 40)]
    assert night_and_noon(tmp_path, f"time,{fields}", rows) == [10, 60]


def test_a_sensor_keeps_its_counts(tmp_path):
    assert night_and_noon(tmp_path, "hour,device_id,count", [f"{h},s1,{people(h)}" for h in range(24)]) == [10, 60]


def test_phones_that_are_each_seen_once(tmp_path):
    rows = [f"{h}:{n:02},u{h}_{n},{n + 7}" for h in range(24) for n in range(people(h))]
    assert night_and_noon(tmp_path, "time,user_id,altitude", rows) == [10, 60]
