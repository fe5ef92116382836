"""What screens are given: the stage, the settings, the document and jobs."""
