"""The pygame client. It turns gestures into commands and events into motion."""
