"""The config's sections for running a café."""

from cabinet.support.structs import Struct


class ServiceSection(Struct, frozen=True):
    code: str = "3142"
