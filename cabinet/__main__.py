"""The program's entry point."""

from cabinet.machine.heap import raise_gc_threshold


def run() -> None:
    raise_gc_threshold()  # This comes first, so that no collection interrupts the imports.
    from cabinet.cli import main

    main(prog_name="pigasus")


if __name__ == "__main__":
    run()
