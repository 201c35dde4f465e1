"""The entry points of the lights, MQTT and the outputs. Each imports its library only when it is wanted."""

from contextlib import closing

from cabinet.arcade.scene import Listener
from cabinet.config.listener_context import ListenerContext


def open_lights(context: ListenerContext) -> Listener | None:
    settings = context.config.lights
    if not (settings.serial_port or settings.host):
        return None
    from cabinet.room.lights.listener import Lights

    lights = Lights(settings, tuple(context.config.seats), context.reduced_motion)
    return context.resources.enter_context(closing(lights))


def open_mqtt(context: ListenerContext) -> Listener | None:
    if not context.config.mqtt.host:
        return None
    from cabinet.room.mqtt.listener import Publisher

    return context.resources.enter_context(closing(Publisher(context)))


def open_outputs(context: ListenerContext) -> Listener | None:
    if not context.config.outputs:
        return None
    from cabinet.room.outputs import outputs_on_pins

    return outputs_on_pins(context)
