"""The tutorial on screen: a spotlight, a hand and one sentence."""
