"""The series: how it is stored, edited, ported, exported and applied."""
