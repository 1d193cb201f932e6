"""The scores of the background music.

They keep to the notes of C major, so that the sound effects agree with them. Each has voicings of
its own, chosen so that the upper voices move little between the chords that it puts side by side.
"""

from tools.notation import Phrase, Score

# Valley: a waltz.
VALLEY_VOICINGS = {
    "C": "C3 G3 C4 E4",
    "C/E": "E2 G3 C4 E4",
    "C/G": "G2 G3 C4 E4",
    "Dm7": "D3 A3 C4 F4",
    "Em": "E2 G3 B3 E4",
    "F": "F2 A3 C4 F4",
    "G": "G2 G3 B3 D4",
    "G7": "G2 G3 B3 F4",
    "Gsus": "G2 G3 C4 D4",
    "Am": "A2 A3 C4 E4",
}
# A skips upwards, stops on a question, then starts again and answers it.
VALLEY_A = (
    Phrase("C C/E F C", "G4 E5:1.5 D5:0.5 | C5 G5:2 | A5 C6:1.5 A5:0.5 | G5:2 E5", 0.9),
    Phrase("Dm7 Am F G", "A4 F5:1.5 E5:0.5 | C5 E5:2 | A4 C5:1.5 A4:0.5 | B4 D5:2", 0.85),
    Phrase("C C/E F Am", "G4 E5:1.5 D5:0.5 | C5 G5:2 | A5 C6:1.5 D6:0.5 | E6:2 C6", 0.95),
    Phrase("Dm7 C/G G7 C", "D6 A5:1.5 F5:0.5 | G5 E5 C5 | F5 D5:1.5 B4:0.5 | C5:3", 0.9),
)
# B turns to A minor and drifts down like snow.
VALLEY_B = (
    Phrase("Am Em F C", "C6:2 B5:0.5 A5:0.5 | B5 G5 E5 | A5:2 G5:0.5 F5:0.5 | G5 E5 C5", 0.9),
    Phrase("Dm7 Am F G", "F5:0.5 E5:0.5 F5 A5 | C6:2 E5 | A5:0.5 G5:0.5 A5 C6 | B5:2 G5", 0.95),
    Phrase("Am Em F C", "C6:2 B5:0.5 A5:0.5 | B5 G5 B5 | A5 C6 D6 | E6:2 G5", 1.0),
    Phrase("Dm7 F Gsus G", "F5 D6:1.5 C6:0.5 | A5:2 F5 | D5 G5 C5 | B4:2 D5", 0.9),
)
# A lull rests the ear, and ends on the dominant to lead back to A.
VALLEY_LULL = (
    Phrase("C F Dm7 C", "E5:3 | A5:3 | F5:2 D5 | E5:3", 0.75),
    Phrase("Am F Gsus G", "C5:2 E5 | A4:2 C5 | D5:3 | B4:3", 0.7),
)
VALLEY = Score(0.6, 3, VALLEY_VOICINGS, (VALLEY_A, VALLEY_B, VALLEY_LULL))


# Hearth: a folk tune in 6/8, counted in quavers.
HEARTH_VOICINGS = {
    "C": "C3 G3 C4 E4",
    "C/E": "E3 G3 C4 G4",
    "Dm7": "D3 A3 C4 F4",
    "Em": "E3 B3 E4 G4",
    "F": "F3 A3 C4 F4",
    "G": "G2 G3 B3 D4",
    "G7": "G2 B3 D4 F4",
    "G/B": "B2 G3 D4 G4",
    "Am": "A2 A3 C4 E4",
}
# A calls, echoes the call a third lower, and stops on a question.
HEARTH_CALL = Phrase(
    "C G/B Am Em", "E5:2 G5 G5 E5 C5 | D5:2 G5 G5:3 | C5:2 E5 E5 C5 A4 | B4:2 E5 E5:2 -", 0.9
)
HEARTH_A = (
    HEARTH_CALL,
    Phrase(
        "F C/E Dm7 G", "A4 C5 F5 A5:2 F5 | G5:2 E5 C5:2 E5 | F5 E5 D5 A4:2 C5 | B4:2 C5 D5:3", 0.9
    ),
)
# A' fills in the call's leaps, and answers the question.
HEARTH_A_VARIED = (
    Phrase(
        "C G/B Am Em",
        "E5:2 G5 G5 E5 C5 | D5 E5 F5 G5:3 | C5:2 E5 E5 C5 A4 | B4 C5 D5 E5:2 G5",
        0.9,
    ),
    Phrase("F C/E G7 C", "A5 G5 A5 C6:2 A5 | G5:2 E5 C5 D5 E5 | F5:2 D5 B4:2 D5 | C5:4 -:2", 0.95),
)
# B opens out into longer, higher notes.
HEARTH_B = (
    Phrase("F G Em Am", "C6:3 A5:2 C6 | B5:3 G5:2 D5 | G5:2 A5 B5 A5 G5 | E5:3 C5:2 -", 1.0),
    Phrase("Dm7 C/E F G", "F5:3 A5:2 F5 | G5:3 C6:2 G5 | A5:2 G5 F5 E5 F5 | D5:3 G4 B4 D5", 0.95),
)
# The last A comes home, and takes a breath before the loop.
HEARTH_A_CLOSED = (
    HEARTH_CALL,
    Phrase("F C/E G7 C", "A4 C5 F5 A5:2 F5 | G5:2 E5 C5:2 E5 | F5 E5 D5 B4:2 D5 | C5:4 -:2", 0.9),
)
HEARTH = Score(0.28, 6, HEARTH_VOICINGS, (HEARTH_A, HEARTH_A_VARIED, HEARTH_B, HEARTH_A_CLOSED))


# Story: a slow air in 2/4, with few notes so that it does not compete with reading.
STORY_VOICINGS = {
    "C": "C3 G3 C4 E4",
    "Dm": "D3 A3 D4 F4",
    "Dm7": "D3 A3 C4 F4",
    "Dm/F": "F3 A3 D4 A4",
    "Em": "E3 G3 B3 E4",
    "Fmaj7": "F2 A3 C4 E4",
    "G": "G2 G3 B3 D4",
    "G7": "G2 G3 B3 F4",
    "Gsus": "G2 G3 C4 D4",
    "Am": "A2 A3 C4 E4",
}
# A sighs twice and stays open, so the loop never sounds like the end of a conversation.
STORY_A = (
    Phrase("C C Fmaj7 Fmaj7", "E5:1.5 D5:0.5 | E5 G4 | A4:1.5 C5:0.5 | E5:2", 0.9),
    Phrase("Dm7 Dm7 Gsus G", "F5:1.5 E5:0.5 | D5 A4 | C5:2 | B4:2", 0.85),
)
# A' reaches up where A fell, then settles.
STORY_A_VARIED = (
    Phrase("C C Fmaj7 Fmaj7", "E5:1.5 D5:0.5 | E5 G5 | A5:1.5 G5:0.5 | E5:2", 0.95),
    Phrase("Dm7 G7 C C", "F5:1.5 E5:0.5 | D5 B4 | C5:2 | -:2", 0.9),
)
# B is in A minor: one leap of a sixth, and a long way down.
STORY_B = (
    Phrase("Am Am Em Em", "- E5 | C6 B5:0.5 A5:0.5 | B5:1.5 G5:0.5 | E5:2", 1.0),
    Phrase("Dm Am Dm/F Em", "F5 D5 | E5:1.5 C5:0.5 | D5 A4 | B4:2", 0.9),
)
STORY = Score(1.0, 2, STORY_VOICINGS, (STORY_A, STORY_A_VARIED, STORY_B, STORY_A))


# Blizzard: a pulse in A minor, with gaps for the wind.
BLIZZARD_VOICINGS = {
    "Dm": "D3 A3 D4 F4",
    "Em": "E3 G3 B3 E4",
    "Esus": "E3 A3 B3 E4",
    "F": "F3 A3 C4 F4",
    "Am": "A2 A3 C4 E4",
}
# A shivers on a semitone, and breaks off.
BLIZZARD_A = (
    Phrase("Am Am F Esus", "E5:0.5 E5 F5:0.5 E5 - | -:4 | C5:0.5 C5 D5:0.5 C5 - | -:3 B4", 0.85),
    Phrase("Am Am Dm Esus", "E5:0.5 E5 F5:0.5 E5 - | -:3 A5 | F5:1.5 D5:1.5 - | E5 -:3", 0.9),
)
# B climbs, and hangs on the dominant so that the loop never comes to rest.
BLIZZARD_B = (
    Phrase("Dm Dm Am Am", "A5:0.5 A5 F5:0.5 A5 - | -:4 | A5:0.5 A5 B5:0.5 C6 - | -:3 E5", 1.0),
    Phrase("F Dm Esus Em", "A5:1.5 F5:1.5 - | F5:1.5 D5:1.5 - | E5:0.5 E5 B4:0.5 -:2 | -:4", 0.9),
)
BLIZZARD = Score(0.4, 4, BLIZZARD_VOICINGS, (BLIZZARD_A, BLIZZARD_B))
