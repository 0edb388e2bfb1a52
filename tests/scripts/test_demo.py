import os
import subprocess
import sys

import pytest
from PIL import Image, ImageChops
from qgis.core import QgsProject
from support import frame


def test_the_demo_leaves_a_project_a_map_and_a_day_that_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    subprocess.run([sys.executable, "-m", "inhabit.scripts.demo", f"--folder={tmp_path}", "--size=600"], check=True)
    project = QgsProject()
    assert project.read(str(tmp_path / "demo.qgz")) and all(layer.isValid() for layer in project.mapLayers().values())
    census = frame(project.mapLayersByName("zones")[0])["population"].sum()
    assert frame(project.mapLayersByName("Residents")[0])["residents"].sum() == pytest.approx(census)
    assert project.mapLayersByName("People")[0].temporalProperties().isActive()
    with Image.open(tmp_path / "day.gif") as day, Image.open(tmp_path / "residents.png") as night_map:
        map_area = (0, 0, day.width // 2, day.height)
        night = day.convert("RGB").crop(map_area)
        day.seek(12)
        assert day.n_frames == 24 and ImageChops.difference(night, day.convert("RGB").crop(map_area)).getbbox()
        assert night_map.getcolors(256) is None  # more colours than a blank page has
