"""The timings that utils/bench takes."""
