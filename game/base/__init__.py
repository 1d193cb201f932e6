"""Small pieces that every other package stands on."""
