"""A14. The ten orders of the option `advanced_orders`."""
