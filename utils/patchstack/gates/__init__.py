"""The tests and checks that utils/check runs."""
