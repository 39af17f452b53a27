"""Every cost, rate and unlock in Pen Dig. Saves refer to things by `id`, so an id never changes."""
