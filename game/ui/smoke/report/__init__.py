"""What a run leaves on disk: photographs, a page for people and files for machines."""
