"""Run the tests that need no QGIS on Windows' Python under wine, laid out as OSGeo4W lays it out.

The wine prefix is kept for the next run. The plugin and the engine are installed afresh each time.
Other arguments go to pytest.
"""

import argparse
import os
import shutil
import subprocess  # nosec B404
import sys
import zipfile
from pathlib import Path

from . import ROOT, package

PYTHON = "OSGeo4W/apps/Python312"
# A space and letters beyond ASCII, as in many users' names.
PROFILE = "users/Zoë Müller/AppData/Roaming/QGIS/QGIS3/profiles/default"
# What QGIS bundles, and what the tests need.
LIBRARIES = ("numpy", "pandas", "scipy", "shapely", "matplotlib", "jinja2", "pytest", "psutil", "minisom")


def windows_path(path: str, drive: str = "C:/") -> str:
    return f"{drive}{path}".replace("/", "\\")


def wine(prefix: Path, *arguments: str) -> int:
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "PIP_FIND"))}
    for name in {"PIP_CERT", "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"} & set(environment):
        environment[name] = windows_path(environment[name], "Z:")
    environment |= {
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winedbg.exe=",
        "WINEPATH": windows_path("OSGeo4W/bin"),
        "KMP_AFFINITY": "disabled",  # wine lacks the call that OpenMP uses for it
        "PYTHONIOENCODING": "utf-8",
        "PYTHONHOME": windows_path(PYTHON),
        "PYTHONEXECUTABLE": windows_path("OSGeo4W/bin/python3.exe"),
        "PYTHONPYCACHEPREFIX": windows_path("pyc"),
    }
    # Through a pipe, since Python under wine cannot write to every kind of file.
    with subprocess.Popen(  # nosec B603 B607
        ["wine", *arguments],
        env=environment,
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as child:
        while child.stdout and (printed := os.read(child.stdout.fileno(), 4096)):
            os.write(1, printed)
    return child.returncode


def build_prefix(prefix: Path, conda: str) -> None:
    ready, drive = prefix / "ready.txt", prefix / "drive_c"
    if ready.exists() and ready.read_text() == str(LIBRARIES):
        return
    prefix.mkdir(parents=True, exist_ok=True)
    shutil.rmtree(drive / "OSGeo4W", ignore_errors=True)
    wine(prefix, "winecfg", "-v", "win10")
    python, programs = drive / PYTHON, drive / "OSGeo4W" / "bin"
    programs.mkdir(parents=True)
    create = [conda, "create", "-y", "-q", "-p", str(python), "--platform", "win-64", "-c", "conda-forge"]
    subprocess.run([*create, "python=3.12"], check=True)  # nosec B603
    for folder in ("lib", "bin"):  # pip, as conda lays it out for this system
        shutil.rmtree(python / folder, ignore_errors=True)
    for library in [*python.glob("*.dll"), *python.glob("Library/bin/*.dll")]:
        shutil.copy(library, programs)
    for library in python.glob("Library/bin/*.dll"):  # Python looks for its modules' libraries only beside them
        shutil.copy(library, python / "DLLs")
    # Python calls two things that wine 8 lacks, and has its own way around each. conda's files are hard links.
    (python / "DLLs" / "_wmi.pyd").unlink()
    source = (module := python / "Lib" / "shutil.py").read_bytes()
    module.unlink()
    module.write_bytes(source.replace(b'hasattr(_winapi, "CopyFile2")', b"False"))
    for name in ("python3.exe", "qgis-bin.exe"):
        shutil.copy(python / "python.exe", programs / name)
    for arguments in (["ensurepip"], ["pip", "install", "-q", "--no-compile", "--no-warn-script-location", *LIBRARIES]):
        if wine(prefix, "python3.exe", "-m", *arguments):
            sys.exit(f"{arguments[0]} failed under wine.")
    ready.write_text(str(LIBRARIES))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--prefix", type=Path, required=True, help="the wine prefix")
    parser.add_argument("--conda", default="micromamba")
    arguments, for_pytest = parser.parse_known_args()
    if not shutil.which("wine"):
        sys.exit("Install wine first, such as with 'apt-get install wine wine64'.")
    prefix = arguments.prefix.resolve()
    build_prefix(prefix, arguments.conda)
    plugins = prefix / "drive_c" / PROFILE / "python" / "plugins"
    shutil.rmtree(plugins, ignore_errors=True)
    zipfile.ZipFile(package.build(prefix, {})).extractall(plugins)
    paths = [windows_path(f"{PROFILE}/python/plugins"), "tests/helpers", "tests/windows"]
    script = f"import sys, pytest; sys.path[:1] = {paths!a}; sys.exit(pytest.main())"
    options = [
        "-q",
        "-rfEs",
        "--continue-on-collection-errors",
        "--noconftest",
        "-o",
        "pythonpath=",
        "-p",
        "under_wine",
    ]
    tests = ["tests/windows/windows_checks.py", "tests/algorithms"]
    sys.exit(wine(prefix, "qgis-bin.exe", "-u", "-c", script, *options, *tests, *for_pytest))


if __name__ == "__main__":
    main()
