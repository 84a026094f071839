"""Bots at play: how a game is paced for them, the players to compare them with, and the bench."""
