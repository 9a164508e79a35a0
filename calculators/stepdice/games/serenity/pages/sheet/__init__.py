"""The play sheet. Its handlers decode DOM events into the commands of a character."""
