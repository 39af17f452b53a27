"""The one-minute check of the parts, which a new card offers and Settings repeats."""
