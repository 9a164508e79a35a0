"""Effects: their factors, DR and Wielding Time."""
