"""Where the modules and names of earlier releases are now, so that programs written against them keep working."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

MODULES = {
    "bench": "commands.bench",
    "arcade.attract": "arcade.acts.attract",
    "arcade.awards": "arcade.acts.awards",
    "arcade.happenings": "arcade.events",
    "arcade.initials": "arcade.acts.initials",
    "arcade.knock": "arcade.service_code",
    "arcade.lamps": "arcade.lamp_patterns",
    "arcade.lesson": "arcade.acts.lesson",
    "arcade.lobby": "arcade.acts.lobby",
    "arcade.moments": "arcade.verdict",
    "arcade.offer": "arcade.acts.offer",
    "arcade.pairing": "arcade.acts.pairing",
    "arcade.service": "arcade.acts.service",
    "assembly": "machine.assembly",
    "bench.frames": "commands.bench.frames",
    "bench.latency": "commands.bench.latency",
    "bench.memory": "commands.bench.memory",
    "bench.stage": "commands.bench.stage",
    "bench.startup": "commands.bench.startup",
    "commentary": "machine.event_log",
    "config_file": "config.saving",
    "doctor": "commands.doctor.checks",
    "errors": "support.errors",
    "files": "support.files",
    "flash": "commands.flash.avrdude",
    "heap": "machine.heap",
    "loop": "machine.loop",
    "monitor": "commands.pads.monitor",
    "plan": "machine.launch",
    "play": "machine.real_time",
    "report": "commands.simulate.report",
    "resources": "support.resources",
    "rig": "machine.devices",
    "screen.attract": "screen.acts.attract",
    "screen.awards": "screen.acts.awards",
    "screen.camera": "screen.draw.camera",
    "screen.canvas": "screen.draw.canvas",
    "screen.chips": "screen.acts.chips",
    "screen.easel": "screen.draw.easel",
    "screen.hands": "screen.tabletop.hands",
    "screen.layout": "screen.draw.layout",
    "screen.lesson": "screen.acts.lesson",
    "screen.lobby": "screen.acts.lobby",
    "screen.motion": "screen.draw.motion",
    "screen.oink": "screen.games.oink",
    "screen.order": "screen.tabletop.order",
    "screen.pairing": "screen.acts.pairing",
    "screen.panels": "screen.tabletop.panels",
    "screen.parts": "screen.draw.parts",
    "screen.pause": "screen.tabletop.pause",
    "screen.pigasus": "screen.games.pigasus",
    "screen.races": "screen.tabletop.races",
    "screen.raster": "screen.draw.raster",
    "screen.rubber_pig": "screen.tabletop.rubber_pig",
    "screen.run_piggy_run": "screen.games.run_piggy_run",
    "screen.service": "screen.acts.service",
    "screen.slow_motion": "screen.tabletop.slow_motion",
    "screen.table": "screen.tabletop.table",
    "screen.theme": "screen.draw.theme",
    "screen.window": "screen.draw.window",
    "seats": "pads.seats",
    "simulate": "commands.simulate.bot_games",
    "steward": "machine.settings_saver",
    "stopping": "machine.signals",
    "storage.clerk": "storage.writer",
    "storage.files": "storage.database",
    "storage.keeper": "storage.autosave",
    "storage.ledger": "storage.queries",
    "structs": "support.structs",
    "watch": "commands.replay.watch",
}
"""From old module to new, inside the package."""

NAMES: dict[str, dict[str, str]] = {
    "arcade.acts.attract": {"Best": "arcade.boards.Best"},
    "arcade.acts.offer": {"Sheet": "arcade.saved_game.SavedGame"},
    "arcade.acts.pairing": {
        "REVEAL_LEAD_NS": "arcade.phones.REVEAL_LEAD_NS",
        "Handset": "arcade.phones.Handset",
        "Phones": "arcade.phones.Phones",
    },
    "arcade.flow": {"WINNERS_NS": "arcade.ways.route.WINNERS_NS"},
    "arcade.records": {"PLACES": "arcade.boards.PLACES", "slowest_ns": "arcade.boards.slowest_ns"},
    "arcade.settings": {"T": "support.validation.S"},
    "arcade.scene": {"Act": "arcade.acts.act.Act"},
    "arcade.acts.awards": {
        "fair_races": "arcade.reactions.fair_races",
        "reactions": "arcade.reactions.reactions",
        "Title": "arcade.honours.Title",
        "MOST_AWARDS": "arcade.honours.MOST_AWARDS",
        "give_awards": "arcade.honours.give_awards",
        "personal_bests": "arcade.reactions.personal_bests",
    },
    "arcade.service_code": {"Knock": "arcade.service_code.CodeEntry"},
    "config": {
        "FORMAT_VERSION": "config.reading.FORMAT_VERSION",
        "LONGEST_FILE": "config.reading.LONGEST_FILE",
        "PadsName": "config.pads.PadsName",
        "Layout": "config.screen.Layout",
        "Pixels": "config.screen.Pixels",
        "Table": "config.table.TableSection",
        "Gpio": "config.pads.GpioSection",
        "Hub": "config.pads.HubSection",
        "Usb": "config.pads.UsbSection",
        "Screen": "config.screen.ScreenSection",
        "Sound": "config.sound.SoundSection",
        "Phones": "config.phones.PhonesSection",
        "Service": "config.owner.ServiceSection",
        "Config": "config.whole.Config",
        "S": "config.reading.S",
        "config_path": "config.reading.config_path",
        "config_text": "config.reading.config_text",
        "load_config": "config.reading.load_config",
        "read_section": "config.reading.read_section",
        "read_config": "config.reading.read_config",
        "check_pads": "config.pads.check_pads",
        "folded_key": "config.reading.folded_key",
    },
    "games.run_piggy_run.rules": {"least_held": "games.run_piggy_run.passing.least_held"},
    "games.setup": {
        "VARIANTS": "games.options.VARIANTS",
        "Options": "games.options.Options",
        "read_options": "games.options.read_options",
    },
    "machine.devices": {"Rig": "machine.devices.Devices"},
    "machine.event_log": {"Commentary": "machine.event_log.EventLog"},
    "machine.launch": {"Plan": "machine.launch.Launch"},
    "machine.settings_saver": {"Steward": "machine.settings_saver.SettingsSaver"},
    "screen.acts.awards": {"draw_initials": "screen.acts.initials.draw"},
    "screen.tabletop.pause": {"draw_offer": "screen.acts.offer.draw"},
    "storage.autosave": {"Keeper": "storage.autosave.Autosave"},
    "storage.queries": {"Ledger": "storage.queries.Queries"},
    "storage.writer": {"Clerk": "storage.writer.Writer"},
    "words": {"TEXT": "words.english.TEXT"},
}
"""For each of today's modules, the names that it once had, and where each is now."""


def _moved_name(module: str, name: str) -> object:
    if place := NAMES.get(module, {}).get(name):
        home, _, new_name = place.rpartition(".")
        return getattr(import_module(f"cabinet.{home}"), new_name)
    if new := MODULES.get(f"{module}.{name}".lstrip(".")):
        return import_module(f"cabinet.{new}")
    raise AttributeError(f"module {f'cabinet.{module}'.rstrip('.')!r} has no attribute {name!r}")


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        inner = self.name.removeprefix("cabinet.")
        if inner in MODULES:
            sys.modules[self.name] = import_module(f"cabinet.{MODULES[inner]}")
        else:
            super().exec_module(module)
            vars(module)["__getattr__"] = partial(_moved_name, inner)


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        package, _, inner = name.partition(".")
        if package != "cabinet":
            return None
        if inner in MODULES:
            return ModuleSpec(name, _Loader(name, __file__))
        if inner in NAMES and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _Loader(name, spec.origin)
            return spec
        return None


def install() -> None:
    sys.meta_path.insert(0, _Finder())
