"""What the lights, outputs and MQTT cost in processor time, beside the same cabinet without them.

The light is a socket on this machine that nobody reads, and the broker is one that never answers.
"""

import socket
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from cabinet.sim import SimulatedCabinet
from cabinet.timing.pacing import FRAME_NS
from cabinet.timing.units import SECOND, US

FRAMES = 1800


def cost_ns(config: str) -> tuple[float, float]:
    """The time for each frame in the main thread, and in all the others, over a lobby and a game in real time."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "config.toml")).write_text(config)
        with SimulatedCabinet(walk_up=True, config=path) as cab:
            main_ns, all_ns = time.thread_time_ns(), time.process_time_ns()
            for frame in range(FRAMES):
                if frame % 150 == 0:
                    cab.slap(1)
                cab.advance(FRAME_NS)
                time.sleep(FRAME_NS / SECOND)
            main_ns, all_ns = time.thread_time_ns() - main_ns, time.process_time_ns() - all_ns
    return main_ns / FRAMES, (all_ns - main_ns) / FRAMES


def main() -> None:
    with socket.socket(type=socket.SOCK_DGRAM) as light, socket.create_server(("127.0.0.1", 0)) as broker:
        light.bind(("127.0.0.1", 0))
        baseline_ns, _ = cost_ns("")
        main_ns, others_ns = cost_ns(
            f'[lights]\nhost = "127.0.0.1"\nport = {light.getsockname()[1]}\nstrip_leds = 200\n'
            f'[mqtt]\nhost = "127.0.0.1"\nport = {broker.getsockname()[1]}\n'
            '[outputs.bell]\npin = 6\non = "letter"\n[outputs.marquee]\npin = 7\non = "running"'
        )
    print(f"the loop, without drawing: {main_ns / US:.0f} µs a frame, {main_ns / baseline_ns:.2f} x with none on")
    print(f"their own threads: {others_ns / US:.0f} µs a frame, {others_ns / FRAME_NS:.1%} of a core")


if __name__ == "__main__":
    main()
