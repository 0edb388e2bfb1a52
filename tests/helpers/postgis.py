"""A real PostGIS for the tests: a new cluster in a temporary folder, reached only through a socket there."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest


def _programs():
    if not os.environ.get("INHABIT_POSTGIS"):
        pytest.skip("INHABIT_POSTGIS does not name a conda environment with PostGIS; .ci/run makes one")
    return Path(os.environ["INHABIT_POSTGIS"], "bin")


@contextmanager
def running_postgis():
    """Gives the connection's part of a layer's address."""
    programs, folder = _programs(), Path(tempfile.mkdtemp(prefix="postgis-"))
    # PostgreSQL refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None

    def call(program, *arguments):
        done = subprocess.run([programs / program, *arguments], user=user, cwd=folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

    try:
        if user:
            shutil.chown(folder, user)
        call("initdb", "-D", "data", "-U", "planner", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        call("pg_ctl", "-D", "data", "-l", "log", "-o", f"-k {folder} -h '' -F", "-w", "start")
        try:
            call("psql", "-h", folder, "-U", "planner", "-d", "postgres", "-c", "CREATE EXTENSION postgis")
            yield f"dbname='postgres' host={folder} user='planner'"
        finally:
            call("pg_ctl", "-D", "data", "-m", "immediate", "stop")
    finally:
        shutil.rmtree(folder, ignore_errors=True)
