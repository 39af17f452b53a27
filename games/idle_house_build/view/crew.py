"""The crew at work. Each figure fetches a load and throws it to where the next brick goes."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from engine.easing import clamp, ease_in_out, lerp, overshoot
from engine.scene import CUBE, Batch, Mesh, Scene, Vec3
from games.idle_house_build import balance
from games.idle_house_build.blueprint import palette as paint
from games.idle_house_build.blueprint.pieces import VIEW_YAW
from games.idle_house_build.rates import Gang
from games.idle_house_build.rules import Site
from games.idle_house_build.view import figures
from games.idle_house_build.view.house import Kit
from games.idle_house_build.view.layout import HOUSE_CENTRE, spot

QUICKEST_ROUND_SECONDS = 1.7
"""A faster gang lays bricks all the time, so its figures need not keep up."""
FETCHED, ARRIVED, THROWN = 0.32, 0.68, 0.78
"""Shares of a round, which ends as the load lands."""
FACING_CAMERA = VIEW_YAW - math.pi / 2
BRICK_SIZE = (0.26, 0.22, 0.48)
MOST_PROPS = 24


@dataclass(frozen=True, slots=True)
class Post:
    """Where one figure works."""

    supply: Vec3
    stand: Vec3
    colour: str


@dataclass(frozen=True, slots=True)
class Look:
    mesh: Callable[[], Mesh]
    posts: tuple[Post, ...]
    """The most figures that are shown."""


LOOKS = {
    "builder": Look(
        figures.worker,
        (
            Post(spot(36, 4.1), spot(14, 3.9), "#4C8DF0"),
            Post(spot(-47, 4.4), spot(-60, 3.6), "#7C6CF0"),
            Post(spot(60, 4.1), spot(76, 3.9), "#FF7A59"),
            Post(spot(-72, 4.4), spot(-86, 3.9), "#FF8FAB"),
        ),
    ),
    "mason": Look(figures.worker, (Post(spot(27, 4.7), spot(6, 4.7), paint.BARN_RED),)),
    "robot": Look(
        figures.robot,
        (
            Post(spot(-24, 4.75), spot(-12, 4.5), paint.TEAL),
            Post(spot(68, 4.75), spot(84, 4.7), paint.CORAL),
        ),
    ),
    "crane": Look(figures.crane, (Post(spot(110, 4.4), spot(110, 4.4), paint.WHITE),)),
    "drone": Look(
        figures.drone,
        (
            Post(spot(48, 4.3, 2.2), spot(62, 3.6, 4.9), paint.CORAL),
            Post(spot(-58, 4.4, 2.2), spot(-40, 3.9, 4.4), paint.TEAL),
            Post(spot(75, 4.6, 2.4), spot(25, 4.0, 4.2), paint.VIOLET),
        ),
    ),
    "wizard": Look(figures.wizard, (Post(spot(-92, 4.4, 4.6), spot(-86, 4.0, 5.0), paint.VIOLET),)),
}


class CrewView:
    def __init__(self, scene: Scene, site: Site) -> None:
        self._scene, self._site = scene, site
        self._batches: dict[Callable[[], Mesh], Batch] = {}
        self._props = scene.add(CUBE, MOST_PROPS, bevel=0.04, casts_shadow=False)
        self._rounds: dict[str, float] = {}
        self._hired_at: dict[Post, float] = {}
        self._headings: dict[Post, float] = {}
        self._now = self._frame_seconds = 0.0
        self._size = 1.0
        self._target: Vec3 = HOUSE_CENTRE
        self._cheering = False

    def pose(self, seconds: float, kit: Kit, target: Vec3, cheering: bool) -> None:
        self._now, self._frame_seconds = self._now + seconds, seconds
        self._target, self._cheering = target, cheering
        self._size = lerp(self._size, clamp(0.45 + 0.7 * kit.scale, 0.85, 1.2), min(1, 4 * seconds))
        for batch in (self._props, *self._batches.values()):
            batch.count = 0
        for gang in self._site.rates.gangs:
            look = LOOKS[gang.trade.id]
            posts, rounds = look.posts[: gang.workers], self._count_rounds(gang, seconds)
            for index, post in enumerate(posts):
                share = (rounds - index * gang.workers // len(posts) / gang.workers) % 1
                self._pose_one(gang.trade.id, look, post, share, kit)

    def _count_rounds(self, gang: Gang, seconds: float) -> float:
        interval = gang.interval_seconds / self._site.factor(balance.RUSH_HOUR)
        rounds = self._rounds.get(gang.trade.id, 0.0)
        rounds += seconds / max(interval, QUICKEST_ROUND_SECONDS)
        if interval >= QUICKEST_ROUND_SECONDS:
            # In step with the rules, so that a load lands just as its bricks are laid.
            effort = self._site.state.effort.get(gang.trade.id, 0.0)
            rounds = (round(rounds * gang.workers - effort) + effort) / gang.workers
        self._rounds[gang.trade.id] = rounds % 1
        return rounds

    def _pose_one(self, trade: str, look: Look, post: Post, share: float, kit: Kit) -> None:
        grown = overshoot((self._now - self._hired_at.setdefault(post, self._now)) / 0.35) + 1e-3
        if share < FETCHED:
            way = 1 - ease_in_out(share / FETCHED)
        else:
            way = ease_in_out((share - FETCHED) / (ARRIVED - FETCHED))
        if trade == "crane":
            hands = self._swing(look, post, way, grown)
        elif trade == "drone":
            hands = self._fly(look, post, way, grown)
        else:
            stand = _beside(kit, post.stand) if trade == "builder" else post.stand
            at = _between(post.supply, stand, way)
            hands = self._walk(trade, look, post, at, share, self._size * grown)
        if share > FETCHED and not self._cheering:
            self._carry(hands, post, (share - THROWN) / (1 - THROWN), 2 if trade == "crane" else 1)

    def _walk(
        self, trade: str, look: Look, post: Post, at: Vec3, share: float, size: float
    ) -> Vec3:
        """Returns where its hands are."""
        x, y, z = at
        if self._cheering:
            bounce = abs(math.sin(self._now * 7 + x))
            heading, hop, swing = FACING_CAMERA, 0.3 * bounce, 2.6 + 0.4 * bounce
        else:
            heading, hop, swing = self._stride(post, share)
        heading = self._turn(post, heading)
        y += 0.12 * math.sin(self._now * 2) if trade == "wizard" else hop
        self._put(look.mesh, (x, y, z), size, (0, heading, 0), post.colour)
        shoulders = (x, y + figures.SHOULDER_HEIGHT * size, z)
        self._put(figures.arms, shoulders, size, (0, heading, swing), post.colour)
        if trade == "mason":
            self._put(figures.barrow, at, size * 0.9, (0, heading, 0), paint.WHITE)
        ahead, lifted = 0.42 * size * math.sin(swing), size * (0.62 - 0.4 * math.cos(swing))
        return (x + ahead * math.cos(heading), y + lifted, z - ahead * math.sin(heading))

    def _stride(self, post: Post, share: float) -> tuple[float, float, float]:
        """Heading, hop and the swing of the arms. Figures keep half turned to the camera."""
        rightward = math.copysign(0.85, _across(post.stand) - _across(post.supply))
        step = math.sin(self._now * 13 + post.stand[0])
        if share < FETCHED:
            return FACING_CAMERA - rightward, 0.08 * abs(step), 0.3 + 0.3 * step
        if share < ARRIVED:
            return FACING_CAMERA + rightward, 0.06 * abs(step), 1.25
        heave = math.sin(math.pi * (share - ARRIVED) / (1 - ARRIVED))
        return FACING_CAMERA + rightward * 1.3, 0.25 * heave**4, 1.25 + 1.6 * heave

    def _swing(self, look: Look, post: Post, way: float, grown: float) -> Vec3:
        heading = self._headings[post] = FACING_CAMERA - lerp(0.1, 1.25, way)
        self._put(look.mesh, post.stand, grown, (0, heading, 0), post.colour)
        x = post.stand[0] + figures.JIB_REACH * math.cos(heading)
        z = post.stand[2] - figures.JIB_REACH * math.sin(heading)
        cable, top = lerp(3.6, 0.7, way) * grown, figures.CRANE_HEIGHT * grown
        self._prop((x, top - cable / 2, z), (0.04, cable, 0.04), 0, paint.INK)
        self._prop((x, top - cable, z), (0.18, 0.2, 0.18), heading, paint.CORAL)
        return (x, top - cable - 0.28, z)

    def _fly(self, look: Look, post: Post, way: float, grown: float) -> Vec3:
        x, y, z = _between(post.supply, post.stand, way)
        y += 0.08 * math.sin(self._now * 5 + x)
        self._headings[post] = FACING_CAMERA + 0.5 * math.sin(self._now * 1.3 + post.stand[0])
        self._put(look.mesh, (x, y, z), grown, (0, self._headings[post], 0), post.colour)
        return (x, y - 0.3, z)

    def _carry(self, hands: Vec3, post: Post, flown: float, bulk: float) -> None:
        flown = clamp(flown)
        x, y, z = _between(hands, self._target, flown)
        size = self._size * lerp(bulk**0.7, 0.9, flown)
        width, height, depth = BRICK_SIZE
        at = (x, y + 1.3 * math.sin(flown * 2.4), z)
        turn = self._headings[post] + 3 * flown
        self._prop(at, (width * size, height * size, depth * size), turn, paint.BRICK)

    def _turn(self, post: Post, heading: float) -> float:
        before = self._headings.get(post, heading)
        self._headings[post] = lerp(before, heading, min(1, 14 * self._frame_seconds))
        return self._headings[post]

    def _put(
        self, mesh: Callable[[], Mesh], at: Vec3, size: float, turn: Vec3, colour: str
    ) -> None:
        if mesh not in self._batches:
            grounded = mesh in (figures.worker, figures.robot, figures.crane)
            self._batches[mesh] = self._scene.add(mesh(), capacity=8, casts_shadow=grounded)
        batch = self._batches[mesh]
        batch.put(batch.count, at, size=size, turn=turn, colour=colour)

    def _prop(self, at: Vec3, size: Vec3, heading: float, colour: str) -> None:
        self._props.put(self._props.count, at, size=size, turn=(0, heading, 0), colour=colour)


def _between(start: Vec3, end: Vec3, share: float) -> Vec3:
    return (
        lerp(start[0], end[0], share),
        lerp(start[1], end[1], share),
        lerp(start[2], end[2], share),
    )


def _across(point: Vec3) -> float:
    return point[0] * math.cos(VIEW_YAW) - point[2] * math.sin(VIEW_YAW)


def _beside(kit: Kit, stand: Vec3) -> Vec3:
    """Move a place in toward a small house, stopping short of its walls."""
    (half_width, half_depth), room = kit.half_size, 0.6
    share = min(
        1.0,
        (half_width * kit.scale + room) / (abs(stand[0] - HOUSE_CENTRE[0]) + 1e-6),
        (half_depth * kit.scale + room) / (abs(stand[2] - HOUSE_CENTRE[2]) + 1e-6),
    )
    return _between(HOUSE_CENTRE, stand, share)
