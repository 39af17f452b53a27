"""What the modes and the mistakes are called."""

from tapdeck.games.dot_and_cross.balance import Mistake, Mode

TITLES = {
    Mode.CLASSIC: "Classic",
    Mode.DAILY: "Daily run",
    Mode.THREE_LIVES: "Three lives",
    Mode.FIBBER: "Fibber",
    Mode.FLIP: "Flip",
    Mode.TRICKY: "Tricky dots",
    Mode.SPRINT: "Sprint",
}
VERDICTS = {
    Mistake.TAPPED_CROSS: ("You tapped a cross", "Next time, let the timer run out"),
    Mistake.MISSED_DOT: ("You missed a dot", "Tap before the timer runs out"),
    Mistake.TAPPED_DOT: ("You tapped a dot", "The rule had flipped: dots must wait"),
    Mistake.MISSED_CROSS: ("You missed a cross", "The rule had flipped: tap the crosses"),
    Mistake.LET_GO: ("You let go too soon", "Hold a ring until it pops"),
    Mistake.TAPPED_ONCE: ("You tapped only once", "Twins need two quick taps"),
    None: ("Time's up!", "Quicker taps score more"),
}
