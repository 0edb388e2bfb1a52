"""What is asked of an Overpass server, and whether its reply is whole."""

import html
import math
import re
from pathlib import Path

from ...core.errors import InputError
from ...core.limits import refuse_beyond
from ...core.translation import tr
from ..footprints.tile import Box
from .extract import PLACE_TAGS, STOPS, STREETS

TIMEOUT = 180  # seconds that the server may work
MOST_KM2 = 1_000
ENDS = 4_096  # bytes: a remark stands at the start or the end of a reply


def query(box: Box) -> str:
    """Everything that `read_extract` uses, with the nodes before their ways as GDAL needs them."""
    west, south, east, north = box
    km2 = (east - west) * (north - south) * 111.2**2 * math.cos(math.radians((south + north) / 2))
    refuse_beyond(
        MOST_KM2, km2, tr("Square kilometres to download"), tr("Set a smaller extent, or give an .osm.pbf extract.")
    )
    wanted = [f'nwr["{tag}"]' for tag in ("building", "landuse", *PLACE_TAGS)]
    wanted += [f'nwr["{tag}"~"^({"|".join(values)})$"]' for tag, values in STOPS.items()]
    wanted.append(f'way["highway"~"^({"|".join(STREETS)})$"]')
    within = f"({south:.7f},{west:.7f},{north:.7f},{east:.7f})"
    return f"[out:xml][timeout:{TIMEOUT}];({''.join(f'{each}{within};' for each in wanted)});(._;>;);out;"


def check_reply(path: Path) -> None:
    """A server that runs out of time or memory still answers 200, with part of the data and a remark."""
    with path.open("rb") as file:
        start = file.read(ENDS)
        file.seek(max(path.stat().st_size - ENDS, 0))
        end = file.read()
    if remark := re.search(rb"<remark>\s*(.*?)\s*</remark>", start + end, re.DOTALL):
        raise InputError(
            tr(
                "The Overpass server gave up with only part of the data: {remark} Set a smaller extent, try again "
                "later, or give an .osm.pbf extract."
            ).format(remark=html.unescape(remark[1].decode(errors="replace"))[:200])
        )
    if not end.rstrip().endswith(b"</osm>"):
        raise InputError(
            tr(
                "The reply was cut off, or is no OpenStreetMap data. Try again, or check the Overpass server under "
                "Settings > Options > Processing > Providers > Inhabit."
            )
        )
