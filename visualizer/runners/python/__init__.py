"""Python programs, with probes inserted into their syntax trees."""
