"""The code behind the commands in utils/."""
