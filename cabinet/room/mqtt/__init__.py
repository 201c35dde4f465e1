"""Publishes the cabinet's state and events to an MQTT broker. It subscribes to nothing."""
