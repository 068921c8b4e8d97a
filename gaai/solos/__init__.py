"""What improvisers play over each chord, counted in the Weimar Jazz Database. `counts.json` is under the ODbL."""
