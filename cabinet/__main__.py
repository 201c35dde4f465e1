"""The program's entry point."""

from cabinet.machine.heap import raise_gc_threshold


def run() -> None:
    raise_gc_threshold()  # The imports would otherwise be interrupted by a hundred collections that find nothing.
    from cabinet.cli import main

    main(prog_name="pigasus")


if __name__ == "__main__":
    run()
