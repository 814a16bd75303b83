"""The code behind utils/build, utils/check, utils/stack and utils/sid."""
