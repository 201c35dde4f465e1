"""Coloured lights, switched outputs and MQTT. Each is a listener plugin, and is off until it is configured."""
