"""Java programs, with probes inserted into their source."""
