"""The named houses, in the order that they are built. openings.py explains the facade letters."""

from games.idle_house_build.blueprint import palette as paint
from games.idle_house_build.blueprint.crowns import (
    Battlements,
    Dome,
    Lantern,
    Sails,
    Spire,
    Terrace,
)
from games.idle_house_build.blueprint.draft import Design
from games.idle_house_build.blueprint.palette import Joinery
from games.idle_house_build.blueprint.roofs import Gable, Hip
from games.idle_house_build.blueprint.walls import Block, Chimney, Pool, Porch, Tower


def _hut() -> Design:
    thatch = Gable(4, paint.THATCH, end_on=True)
    return Design("Hut", (Block(2.4, 2.4, thatch, "D", "f", storey=5, brick=0.7),))


def _cottage() -> Design:
    chimney = Chimney(13, at=(-1.1, -0.32), colours=(paint.CREAM,))
    home = Block(4.5, 3.0, Gable(5, paint.BLUE), "wDw", "f", storey=7, brick=0.7)
    return Design("Cottage", (chimney, home))


def _chalet() -> Design:
    logs = (paint.STONE, paint.TIMBER)
    chimney = Chimney(16, at=(1.0, -0.8), colours=(paint.STONE,))
    roof = Gable(6, paint.PINE, end_on=True)
    home = Block(4.2, 3.4, roof, "fDf ss", "ff ww", storeys=2, storey=5, colours=logs, brick=0.85)
    return Design("Chalet", (chimney, home), Joinery(paint.RED, paint.LAMPLIGHT, paint.CREAM))


def _farm() -> Design:
    metal = (paint.PLASTER,)
    silo = Tower(1.0, Dome(paint.SKY), ". . o", at=(-2.6, 0.5), storeys=3, storey=4, colours=metal)
    roof = Gable(7, paint.SLATE, end_on=True, steep_rows=4)
    red = (paint.BARN_RED,)
    barn = Block(4.0, 4.2, roof, "X", "www", at=(0.7, 0), storey=8, colours=red, quoins=paint.WHITE)
    return Design("Farm", (silo, barn), Joinery(paint.BARN_RED))


def _windmill() -> Design:
    walls = (paint.BRICK, paint.PLASTER)
    sails = Sails(paint.RED, length=3.0)
    mill = Tower(
        1.7, sails, "D n o", at=(-1.1, 0.2), storeys=3, taper=0.6, colours=walls, band=paint.TIMBER
    )
    bakery = Block(
        4.2, 2.8, Gable(5, paint.RED), ".m", "f", at=(1.3, -0.2), storey=7, colours=walls
    )
    return Design("Windmill", (mill, bakery), Joinery(paint.BLUE))


def _canal_houses() -> Design:
    def house(x: float, storeys: int, colour: str, roof: str, front: str, side: str = "") -> Block:
        gable = Gable(5, roof, end_on=True, stepped=True)
        return Block(
            2.2, 3.0, gable, front, side, at=(x, 0), storeys=storeys, colours=(colour,), brick=0.66
        )

    row = (
        house(-2.2, 2, paint.PINK, paint.SLATE, "m nn"),
        house(0, 3, paint.BUTTER, paint.RED, "D b nn"),
        house(2.2, 2, paint.SKY, paint.BLUE, "m f", "ww ww"),
    )
    return Design("Canal houses", row, Joinery(paint.CORAL, paint.LAMPLIGHT))


def _lighthouse() -> Design:
    stripes = (paint.RED, paint.WHITE) * 2 + (paint.RED,)
    lantern = Lantern(paint.RED)
    light = Tower(
        1.5, lantern, "D o n o n", at=(-1.9, 0.7), storeys=5, storey=5, taper=0.55, colours=stripes
    )
    walls = (paint.STONE, paint.PLASTER)
    chimney = Chimney(19, at=(2.0, -0.9))
    keeper = Block(
        5.0, 3.4, Hip(5, paint.BLUE), ".ff .ss", "ww ss", at=(0.9, -0.3), storeys=2, colours=walls
    )
    return Design("Lighthouse", (light, chimney, keeper), Joinery(paint.BLUE))


def _villa() -> Design:
    white, wood = (paint.PLASTER,), (paint.TIMBER,)
    deck, garden = Terrace(paint.WHITE), Terrace(paint.WHITE, lawn=paint.LEAF)
    bodies = (
        Block(
            2.0,
            4.2,
            deck,
            "D g g",
            at=(-2.5, -0.5),
            storeys=3,
            storey=7,
            colours=(paint.SLATE,),
            brick=0.45,
        ),
        Block(5.4, 3.8, garden, "ppp", "pp", at=(1.2, -0.6), storey=7, colours=white, brick=0.45),
        Block(4.2, 3.0, garden, "pb", "p", at=(0.6, -1.0), base=8, colours=wood, brick=0.45),
        Block(2.6, 2.4, deck, "p", "p", at=(-0.2, -1.3), base=15, colours=white, brick=0.45),
        Pool(3.4, 1.2, at=(1.6, 2.4)),
    )
    return Design("Villa", bodies, Joinery(paint.CORAL, paint.GLASS, paint.WHITE))


def _pagoda() -> Design:
    def tier(level: int, width: float, front: str, side: str) -> Block:
        eaves = Hip(2, paint.TEAL, reach=0.55, overhang=0.75, ribs=paint.GOLD)
        return Block(
            width,
            width,
            eaves,
            front,
            side,
            base=level * 9,
            colours=(paint.PLASTER,),
            quoins=paint.BARN_RED,
            band=paint.BARN_RED,
            brick=0.5,
        )

    top = Hip(4, paint.TEAL, overhang=0.7, ribs=paint.GOLD)
    bodies = (
        tier(0, 5.6, "gDg", "ggg"),
        tier(1, 4.5, "ggg", "ggg"),
        tier(2, 3.4, "gg", "gg"),
        Block(2.3, 2.3, top, "o", "o", base=27, storey=5, colours=(paint.BARN_RED,), brick=0.5),
    )
    return Design("Pagoda", bodies, Joinery(paint.GOLD, paint.LAMPLIGHT, paint.BARN_RED))


def _manor() -> Design:
    walls, band = (paint.BRICK, paint.SANDSTONE), paint.WHITE
    spire = Spire(2.6, paint.RED, flag=paint.GOLD)
    hall, wing = Gable(7, paint.BLUE), Gable(5, paint.BLUE, end_on=True)
    bodies = (
        Tower(
            1.15,
            spire,
            "n n n",
            at=(-3.1, 1.5),
            storeys=3,
            storey=7,
            colours=walls,
            band=band,
            brick=0.5,
        ),
        Chimney(24, at=(2.0, -0.85)),
        Block(
            6.6,
            4.0,
            hall,
            "...w ...s",
            "ww ww",
            storeys=2,
            storey=7,
            colours=walls,
            band=band,
            brick=0.5,
        ),
        Block(
            2.8,
            3.2,
            wing,
            "D s",
            at=(-0.1, 1.6),
            storeys=2,
            storey=7,
            colours=walls,
            band=band,
            brick=0.5,
        ),
    )
    return Design("Manor", bodies, Joinery(paint.TEAL, paint.LAMPLIGHT))


def _town_hall() -> Design:
    walls, white = (paint.BUTTER,), paint.WHITE
    spire = Spire(2.4, paint.TEAL, flag=paint.CORAL)
    roof = Hip(4, paint.TEAL, reach=1.0)
    pediment = Gable(3, paint.TEAL, end_on=True)
    bodies = (
        Block(
            2.2,
            2.2,
            spire,
            ". . . c",
            ". . . c",
            at=(0, 0),
            storeys=4,
            storey=7,
            colours=(paint.PLASTER,),
            band=white,
            brick=0.55,
        ),
        Block(
            8.0,
            4.4,
            roof,
            "aa.D.aa aa.w.aa",
            "aaa aaa",
            storeys=2,
            storey=7,
            colours=walls,
            band=white,
            quoins=white,
            brick=0.5,
        ),
        Porch(3.4, 1.2, pediment, at=(0, 2.8), storey=11, colours=(white,), columns=4),
    )
    return Design("Town hall", bodies, Joinery(paint.CORAL))


def _grand_hotel() -> Design:
    def tier(width: float, depth: float, base: int, storeys: int, front: str, side: str) -> Block:
        return Block(
            width,
            depth,
            Terrace(lawn=paint.LEAF),
            front,
            side,
            base=base,
            storeys=storeys,
            colours=(paint.LILAC,),
            band=paint.CREAM,
            brick=0.5,
        )

    mast = Spire(2.2, paint.GOLD, flag=paint.CORAL)
    bodies = (
        tier(9.6, 6.0, 0, 2, "mmmDmmm gbg.gbg", "mmmm ggggg"),
        tier(6.6, 4.2, 13, 2, "gbbbg gggggg", "gggg gggg"),
        Block(2.4, 2.4, mast, "oo", "oo", base=26, storey=4, colours=(paint.CREAM,)),
    )
    return Design("Grand hotel", bodies, Joinery(paint.CORAL, paint.LAMPLIGHT))


def _palace() -> Design:
    walls, gold = (paint.PINK,), paint.GOLD

    def minaret(x: float, z: float) -> Tower:
        dome = Dome(paint.TEAL, pointed=True)
        return Tower(
            0.75,
            dome,
            "n n n",
            at=(x, z),
            storeys=3,
            storey=5 + (z < 0),
            colours=(paint.PLASTER,),
            band=gold,
        )

    bodies = (
        *(minaret(x, z) for x in (-4.3, 4.3) for z in (-2.5, 2.5)),
        Tower(
            1.75,
            Dome(gold, pointed=True),
            "aaa",
            base=13,
            storey=7,
            colours=(paint.PLASTER,),
            band=paint.TEAL,
        ),
        Block(
            8.6,
            5.0,
            Terrace(paint.BLUSH),
            ".aa...aa. .aa...aa.",
            ".aaa. .aaa.",
            storeys=2,
            storey=6,
            colours=walls,
            band=gold,
        ),
        Block(
            2.6,
            0.7,
            Battlements(paint.GOLD),
            "D b",
            at=(0, 2.85),
            storeys=2,
            storey=7,
            colours=(paint.PLASTER,),
            quoins=paint.TEAL,
        ),
    )
    return Design("Palace", bodies, Joinery(paint.TEAL, paint.SKY))


def _observatory() -> Design:
    walls, white = (paint.BLUE,), paint.WHITE
    study = Spire(2.0, paint.VIOLET, flag=paint.GOLD)
    bodies = (
        Tower(
            2.3,
            Dome(paint.PLASTER, telescope=True),
            "aDa ooo aaaa",
            at=(-1.4, 0.4),
            storeys=3,
            colours=(paint.STONE, *walls),
            band=white,
        ),
        Tower(
            0.9,
            study,
            "n n o",
            at=(4.0, 1.4),
            storeys=3,
            storey=5,
            colours=(paint.STONE, *walls),
            band=white,
        ),
        Block(
            4.6,
            3.8,
            Hip(4, paint.VIOLET, ribs=paint.GOLD),
            ".aa. .oo.",
            "aa oo",
            at=(1.8, -0.4),
            storeys=2,
            storey=5,
            colours=(paint.STONE, *walls),
            band=white,
        ),
    )
    return Design("Observatory", bodies, Joinery(paint.GOLD, paint.LAMPLIGHT))


def _chateau() -> Design:
    walls, white = (paint.PLASTER,), paint.WHITE
    spire = Spire(3.0, paint.SLATE)

    def wing(x: float) -> Block:
        mansard = Hip(5, paint.SLATE, reach=0.8, overhang=0.2, ribs=paint.GOLD)
        return Block(
            2.6,
            5.6,
            mansard,
            "f b",
            "fff sss",
            at=(x, 0.5),
            storeys=2,
            storey=7,
            colours=walls,
            quoins=paint.PINK,
            band=white,
        )

    bodies = (
        *(
            Tower(0.8, spire, ". . . n", at=(x, -2.2), storeys=4, colours=walls, band=paint.PINK)
            for x in (-4.3, 4.3)
        ),
        wing(-3.1),
        wing(3.1),
        Block(
            3.6,
            3.8,
            Hip(7, paint.SLATE, reach=1.3, overhang=0.2, ribs=paint.GOLD),
            "nDn nbn .c.",
            ". . ww",
            at=(0, -0.2),
            storeys=3,
            storey=7,
            colours=(paint.PINK,),
            quoins=white,
            band=white,
        ),
        Pool(1.8, 0.8, at=(0, 3.6)),
    )
    return Design("Chateau", bodies, Joinery(paint.TEAL, paint.LAMPLIGHT))


def _castle() -> Design:
    stone, pale = (paint.STONE,), (paint.PLASTER,)

    def turret(x: float, z: float, storeys: int, front: str) -> Tower:
        spire = Spire(2.4, paint.BLUE, flag=paint.CORAL)
        return Tower(1.05, spire, front, at=(x, z), storeys=storeys, colours=pale, brick=0.65)

    keep = Spire(3.0, paint.RED, flag=paint.GOLD)
    bodies = (
        turret(-4.5, 3.2, 2, ". n"),
        turret(4.5, 3.2, 2, ". n"),
        turret(4.5, -3.2, 3, ". n n"),
        turret(-4.5, -3.2, 3, ". . n"),
        Tower(1.25, keep, "aa", at=(0, -0.6), base=22, storey=7, colours=pale, brick=0.65),
        Block(3.2, 1.6, Battlements(), "G vnv", at=(0, 3.3), storeys=2, colours=pale, brick=0.65),
        Block(
            9.0,
            6.4,
            Battlements(lawn=paint.LEAF),
            "..v.....v..",
            ".vav.",
            storey=8,
            colours=stone,
            brick=0.7,
        ),
        Block(
            5.0,
            3.6,
            Battlements(),
            "ava aaa",
            "aa aa",
            at=(0, -0.6),
            base=9,
            storeys=2,
            colours=pale,
            brick=0.65,
        ),
    )
    return Design("Castle", bodies, Joinery(paint.CORAL, paint.LAMPLIGHT))


DESIGNS = (
    _hut(),
    _cottage(),
    _chalet(),
    _farm(),
    _windmill(),
    _canal_houses(),
    _lighthouse(),
    _villa(),
    _manor(),
    _pagoda(),
    _observatory(),
    _town_hall(),
    _grand_hotel(),
    _chateau(),
    _palace(),
    _castle(),
)
