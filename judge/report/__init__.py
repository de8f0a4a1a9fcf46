"""Put results and problems into words, and withhold what is hidden. Nothing is run."""
