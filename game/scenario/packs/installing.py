"""Puts a pack in the battle list, or gives its files back for editing."""

import filecmp
from itertools import count
from pathlib import Path

from game.engine.translation import phrase
from game.errors import BadInput
from game.files import cause, is_file, portable_name, write_new, write_whole
from game.scenario.catalogue import installed_packs, users_folder
from game.scenario.finding import PACK_SUFFIX
from game.scenario.packs.opening import opened


def install(pack: Path) -> Path:
    """Returns the installed copy. Another version stays, since saves may need its art."""
    opened(pack)
    try:
        for other in installed_packs():
            if is_file(other) and filecmp.cmp(pack, other, shallow=False):
                return other
        stem = portable_name(pack.stem)
        names = (f"{stem}{f'-{number}' * (number > 1)}{PACK_SUFFIX}" for number in count(1))
        path = next(path for name in names if not (path := users_folder() / name).exists())
        write_whole(path, pack.read_bytes())
    except OSError as error:
        raise BadInput(phrase("cannot-write", path=users_folder(), cause=cause(error))) from None
    return path


def unpack(pack: Path, folder: Path) -> Path:
    """Returns the map. If any file is in the way, nothing is written."""
    inside = opened(pack)
    paths = sorted(filter(is_file, inside.folder.rglob("*")))
    write_new(folder, {p.relative_to(inside.folder).as_posix(): p.read_bytes() for p in paths})
    return folder / inside.map.relative_to(inside.folder)
