"""Typed declarations of the values that Serenity's mechanics read from its entries."""
