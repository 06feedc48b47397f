"""The series: as this repository stores it, and as commits in the work tree."""
