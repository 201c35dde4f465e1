"""The processor time of every frame of a game for eight, beside a plain software redraw."""

import time
from statistics import median

from cabinet.arcade.play import Play
from cabinet.arcade.scene import Scene
from cabinet.commands.bench.stage import SIZE, Figures, fill, percentile, staged, teach
from cabinet.games.deck import KINDS
from cabinet.machine.assembly import Cabinet
from cabinet.machine.real_time import POLL_NS
from cabinet.timing.pacing import FRAME_NS
from cabinet.timing.units import MS, SECOND

_LONGEST_S = 15
_FILLED_FRAMES = 120
_BASELINE_EVERY, _BASELINE_FRAMES = 1000, 20


def measure_frames() -> Figures:
    with staged(8) as (cabinet, window):
        now_ns = time.monotonic_ns()
        teach(cabinet)
        redraw, end_s = _PlainRedraw(), time.monotonic() + _LONGEST_S
        costs_ns, baseline_ns, uploads, idle_uploads = list[int](), list[int](), list[int](), 0
        before: object = None
        still_since_ns = now_ns
        while isinstance(cabinet.arcade.showing, Play) and time.monotonic() < end_s:
            if len(costs_ns) % _BASELINE_EVERY == 0:
                baseline_ns += [redraw.cost_ns() for _ in range(_BASELINE_FRAMES)]
            made = window.canvas.uploads
            costs_ns.append(_frame(cabinet, now_ns := now_ns + FRAME_NS))
            window.present()
            uploads.append(window.canvas.uploads - made)
            # Between changes of the cards, only the chant and the pig's poses bring anything new.
            if (showing := cabinet.arcade.showing) != before:
                before, still_since_ns = showing, now_ns
            elif isinstance(showing, Play) and showing.view.stage == "down" and now_ns - still_since_ns > 300 * MS:
                idle_uploads += uploads[-1]

        cabinet.loop.tick(now_ns := now_ns + 16 * SECOND)
        fill(window)
        filled_ns = []
        for _ in range(_FILLED_FRAMES):
            start_ns = time.thread_time_ns()
            _frame(cabinet, now_ns := now_ns + FRAME_NS)
            window.present()
            filled_ns.append(time.thread_time_ns() - start_ns)
    return {
        "frames": len(costs_ns),
        "frame_cpu_median_ms": median(costs_ns) / MS,
        "frame_cpu_p99_ms": percentile(costs_ns, 0.99) / MS,
        "frame_cpu_most_ms": max(costs_ns) / MS,
        "plain_redraw_ms": median(baseline_ns) / MS,
        "software_frame_ms": median(filled_ns) / MS,
        "uploads_per_frame": sum(uploads) / len(uploads),
        "frames_with_uploads_share": sum(map(bool, uploads)) / len(uploads),
        "uploads_while_nothing_new": idle_uploads,
    }


def _frame(cabinet: Cabinet, now_ns: int) -> int:
    """All that `play.run` does for one frame, the listening before it included, up to the hand-over."""

    def draw(scene: Scene) -> int:
        cabinet.draw(scene)
        return scene.now_ns

    loop, start_ns = cabinet.loop, time.thread_time_ns()
    for listen_ns in range(now_ns - FRAME_NS + POLL_NS, now_ns, POLL_NS):
        loop.listen(listen_ns)
    loop.tick(now_ns)
    loop.present(now_ns, draw)
    return time.thread_time_ns() - start_ns


class _PlainRedraw:
    """The background and 40 alpha cards, with every surface already in the screen's format."""

    def __init__(self) -> None:
        import pygame

        from cabinet.screen.draw import raster

        self._screen = pygame.Surface(SIZE, depth=32)
        self._background = raster.backdrop("backdrop", SIZE).convert(self._screen)
        with_alpha = pygame.Surface((1, 1), pygame.SRCALPHA)
        faces = [raster.card(kind, (200, 280)).convert(with_alpha) for kind in KINDS]
        self._cards = [(faces[index % len(faces)], (index % 10 * 190, index // 10 * 266)) for index in range(40)]

    def cost_ns(self) -> int:
        start_ns = time.thread_time_ns()
        self._screen.blit(self._background, (0, 0))
        self._screen.blits(self._cards, doreturn=False)
        return time.thread_time_ns() - start_ns
