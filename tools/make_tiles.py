"""Draws the tilesets in assets/tiled, and shows the bundled maps' pieces with their counters.

Run it after changing the painter, the counters or a rule set's types: python tools/make_tiles.py
"""

from dataclasses import replace
from xml.etree.ElementTree import Element, SubElement

import pygame

from game.board import Board, Cell, Hex, Layout, Terrain
from game.engine.match import opening_state
from game.engine.scenario_model import Colour, PiecePlacement
from game.scenario.catalogue import bundled, load_scenario
from game.scenario.fields import table_of
from game.scenario.kit import TILESETS, add_property, as_xml
from game.scenario.tiled import read_map
from game.scenario.tiled.documents import read_document
from game.ui.map.looks.counters import counter_picture
from game.ui.map.terrain.painter import paint
from game.ui.toolkit import fonts
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import INK, LIVERIES, PAPER

SIZE, LONG = 64, 74
# The terrain and elevation tilesets take the gids below this.
FIRST_COUNTER = 17
# The type that stands on the tile of each siege engine.
CREW = "miners"
LINEAR = (Terrain.ROAD, Terrain.WALL)


def write_tileset(name, tiles, columns, **attributes):
    """`tiles` holds a picture, a class and some properties for each."""
    width, height = tiles[0][0].size
    sheet = pygame.Surface((width * columns, height * -(-len(tiles) // columns)), pygame.SRCALPHA)
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": len(tiles), "columns": columns}
    root = Element(
        "tileset", version="1.8", name=name, **{k: str(v) for k, v in sizes.items()}, **attributes
    )
    add_property(root, "painted", True)
    SubElement(
        root, "image", source=f"{name}.png", width=str(sheet.width), height=str(sheet.height)
    )
    for index, (picture, kind, properties) in enumerate(tiles):
        sheet.blit(picture, (index % columns * width, index // columns * height))
        tile = SubElement(root, "tile", id=str(index), **({"type": kind} if kind else {}))
        for key, value in properties.items():
            add_property(tile, key, value)
    pygame.image.save(sheet, TILESETS / f"{name}.png")
    (TILESETS / f"{name}.tsx").write_bytes(as_xml(root))


def hexagon(layout, colour):
    size = (LONG, SIZE) if layout.flat_top else (SIZE, LONG)
    shape = pygame.Surface(size, pygame.SRCALPHA)
    corners = [
        (size[0] / 2 + x * SIZE, size[1] / 2 + y * SIZE) for x, y in layout.corners(Hex(0, 0))
    ]
    pygame.draw.polygon(shape, colour, corners)
    return shape


def terrain_tile(layout, terrain):
    def cell(at):
        if terrain is Terrain.FORD:
            return Cell(terrain if at == (0, 0) else Terrain.WATER)
        if terrain in (*LINEAR, Terrain.GATE) and at != (0, 0):
            return Cell(
                Terrain.CLEAR if at.r else Terrain.WALL if terrain is Terrain.GATE else terrain
            )
        return Cell(terrain)

    tile = hexagon(layout, "white")
    board = Board(layout, {at: cell(at) for at in Hex(0, 0).within(3)})
    tile.blit(paint(board, SIZE, tile.get_rect(center=(0, 0))), special_flags=pygame.BLEND_RGB_MULT)
    return tile, "", {"terrain": terrain.value}


def elevation_tile(layout, level):
    tile = hexagon(layout, (150, 100, 30, 42 * level))
    figure = fonts.line(str(level), Font.BOLD, 14, INK)
    tile.blit(figure, figure.get_rect(center=(tile.width / 2, tile.height - 16)))
    return tile, "", {"elevation": level}


def counter_tiles(lesson):
    """A counter of each type in each colour, narrow and wide, with its nose up."""
    tiles = {False: [], True: []}
    lesson = replace(lesson, options=lesson.options.model_copy(update=lesson.rules.recommended))
    for kind, model in lesson.rules.placements.items():
        for given in variants(model, lesson.tables):
            old = lesson.placed(model)[0]
            new = model(id=old.id, name=old.name, hex=old.hex, side=old.side, **given)
            placements = tuple(new if each is old else each for each in lesson.placements)
            state = opening_state(replace(lesson, placements=placements))
            shown = lesson.rules.presenter.counter(state, old.id)
            counter = type(shown)(shown.icon, medallion=shown.medallion)
            wide = new.is_wide(lesson.tables)
            for colour in Colour:
                drawn = counter_picture(counter, LIVERIES[colour], 0, wide, SIZE)
                tile = pygame.Surface((2 * SIZE if wide else SIZE, 80), pygame.SRCALPHA)
                tile.blit(
                    drawn,
                    drawn.get_rect(center=tile.get_rect().center),
                    None,
                    pygame.BLEND_RGBA_MAX,
                )
                # Several types share an icon.
                key = given.get("engine", given["type"])
                name = fonts.shortened(key.replace("_", " "), Font.BOLD, 11, tile.width - 2)
                caption = fonts.haloed(name, Font.BOLD, 11, INK, PAPER)
                tile.blit(caption, caption.get_rect(midbottom=tile.get_rect().midbottom))
                tiles[wide].append((tile, kind, {"side": colour.value, **given}))
    return {wide: in_old_order(lesson.rules.id + "-wide" * wide, tiles[wide]) for wide in tiles}


def variants(model, tables):
    yield from ({"type": key} for key in table_of(model, "type", tables) or ())
    yield from ({"type": CREW, "engine": key} for key in table_of(model, "engine", tables) or ())


def in_old_order(name, tiles):
    """New tiles go last, since an author's map knows the others by their numbers."""
    path = TILESETS / f"{name}.tsx"
    old = [
        (tile.get("type"), {each.get("name"): each.get("value") for each in tile.iter("property")})
        for tile in (read_document(path, "tileset").iter("tile") if path.exists() else ())
    ]
    return sorted(tiles, key=lambda tile: old.index(tile[1:]) if tile[1:] in old else len(old))


def dress(path, scenario, centres, tiles):
    """Make each piece a tile object, turned to its facing."""
    root, rules, layout = read_document(path, "map"), scenario.rules, scenario.board.layout
    for old in root.findall("tileset")[2:]:
        root.remove(old)
    gids, after = {}, list(root).index(root.findall("tileset")[-1])
    for wide, listed in ((wide, listed) for wide, listed in tiles.items() if listed):
        first, source = FIRST_COUNTER + len(gids), f"../assets/tiled/{rules.id}{'-wide' * wide}.tsx"
        root.insert(after + 1 + wide, Element("tileset", firstgid=str(first), source=source))
        for gid, (picture, kind, given) in enumerate(listed, first):
            gids[kind, given.get("engine", given["type"]), given["side"]] = gid, picture.size
    kinds = {model: kind for kind, model in rules.placements.items()}
    for piece in scenario.placed(PiecePlacement):
        element = root.find(f".//object[@id='{piece.id}']")
        key = getattr(piece, "engine", None) or piece.type
        gid, (width, height) = gids[kinds[type(piece)], key, scenario.sides[piece.side].colour]
        for shape in element.findall("point"):
            element.remove(shape)
        x, y = centres[piece.id]
        element.attrib |= {
            "gid": str(gid),
            "x": f"{x:g}",
            "y": f"{y:g}",
            "width": str(width),
            "height": str(height),
        }
        if piece.faces and (degrees := layout.degrees(piece.facing)):
            element.set("rotation", str(degrees))
            for hour in element.findall("properties/property[@name='facing']"):
                element.find("properties").remove(hour)
    path.write_bytes(as_xml(root))


def main():
    # Read every map first, while its gids still mean what they did.
    maps = [(each, load_scenario(each.path), read_map(each.path)) for each in bundled()]
    for suffix, layout in (("", Layout()), ("-flat", Layout(flat_top=True))):
        write_tileset(f"terrain{suffix}", [terrain_tile(layout, each) for each in Terrain], 4)
        write_tileset(
            f"elevation{suffix}", [elevation_tile(layout, level) for level in range(4)], 4
        )
    counters = {
        scenario.rules.id: counter_tiles(scenario) for each, scenario, _ in maps if each.lesson
    }
    for rules, tiles in counters.items():
        for wide in (wide for wide in tiles if tiles[wide]):
            write_tileset(rules + "-wide" * wide, tiles[wide], 4, objectalignment="center")
    for each, scenario, tiled in maps:
        centres = {found.id: found.centre for found in tiled.objects}
        dress(each.path, scenario, centres, counters[scenario.rules.id])


if __name__ == "__main__":
    main()
