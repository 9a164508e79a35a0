"""The combatant list, the log and the command runner, for the sheets and fights of every game."""
