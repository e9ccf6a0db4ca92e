"""Builds a folder that starts Triarii by double-click, on a computer that has no Python.

    pip install -e ".[bundle]"
    python tools/bundle.py [FOLDER]

The result is FOLDER/Triarii, in `dist` unless named, for the system that it is built on.
"""

import argparse
import re
import shutil
import struct
import sys
import tempfile
import tomllib
from pathlib import Path

import PyInstaller.__main__

from game.ui.app import emblem
from game.ui.export.picture import encoded

ROOT = Path(__file__).resolve().parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
ICON_SIZES = (16, 24, 32, 48, 64, 256)
FONTS = ("font_source_sans_pro", "fontpkg_cinzel", "fonticon_mdi7")
# A Windows program either always has a console or never has one, so there are two of them.
WINDOWS_PROGRAMS = {"Triarii": False, "triarii-console": True}

START = """
import multiprocessing
import sys

# The workers of `simulate` start as copies of this program.
multiprocessing.freeze_support()

from game.cli import main

sys.exit(main())
"""
SPEC = """
from PyInstaller.utils.hooks import collect_data_files, copy_metadata

data = {data!r}
for package in {fonts!r}:
    data += collect_data_files(package)
# Their licences are in their metadata.
for dependency in {dependencies!r}:
    data += copy_metadata(dependency, recursive=True)

found = Analysis(
    ["start.py"], pathex=[{root!r}], datas=data, hiddenimports={modules!r}, excludes={unused!r}
)
code = PYZ(found.pure)
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon={icon!r})
    for name, console in {programs!r}.items()
]
COLLECT(*programs, found.binaries, found.datas, name="Triarii")
"""
# What the dependencies would use if it were there, and the game never calls for.
UNUSED = ["hypothesis", "mypy", "numpy", "pytest", "setuptools", "tkinter"]


def modules():
    """All of them, since commands and rule sets are imported by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def data():
    """Each file or folder with the folder that it goes to, which is where a wheel has it."""
    beside = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["sources"]
    inside = (path for path in (ROOT / "game").rglob("*.*") if path.suffix not in (".py", ".pyc"))
    return [
        *((str(ROOT / source), target) for source, target in beside.items()),
        *((str(path), str(path.parent.relative_to(ROOT))) for path in inside),
    ]


def icon():
    """Our emblem as an .ico file, which is a table of PNG pictures."""
    pictures = [encoded(emblem(size)) for size in ICON_SIZES]
    table = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(table) + 16 * len(pictures)
    for size, picture in zip(ICON_SIZES, pictures, strict=True):
        table += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return table + b"".join(pictures)


def build(folder):
    windows = sys.platform == "win32"
    needs = PROJECT["project"]["dependencies"]
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        (work / "start.py").write_text(START, encoding="utf-8")
        (work / "triarii.ico").write_bytes(icon())
        spec = SPEC.format(
            data=data(),
            dependencies=[re.match(r"[\w.-]+", need).group() for need in needs],
            fonts=FONTS,
            icon="triarii.ico" if windows else None,
            modules=modules(),
            programs=WINDOWS_PROGRAMS if windows else {"triarii": True},
            root=str(ROOT),
            unused=UNUSED,
        )
        (work / "triarii.spec").write_text(spec, encoding="utf-8")
        places = ["--distpath", str(folder), "--workpath", str(work / "build")]
        PyInstaller.__main__.run([str(work / "triarii.spec"), "--noconfirm", *places])
    shutil.copy(ROOT / "LICENSE", folder / "Triarii")
    return folder / "Triarii"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist")
    print(build(parser.parse_args().folder.resolve()))
